import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The colours are those of style.css.
const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--dim)", fontStyle: "italic" },
  { tag: tags.keyword, color: "var(--rose)" },
  { tag: tags.propertyName, color: "var(--lamp)" },
  { tag: [tags.atom, tags.labelName], color: "var(--violet)" },
  { tag: [tags.macroName, tags.number], color: "var(--moon)" },
  { tag: tags.string, color: "var(--green)" },
]);

const theme = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "13.5px" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-content": { padding: "12px 0" },
    ".cm-gutters": { background: "var(--panel)", border: "none", color: "var(--dim)" },
    ".cm-activeLine": { background: "#ffffff08" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "#2c4468",
    },
    ".cm-tooltip": { background: "var(--raised)", border: "1px solid var(--line)" },
    ".cm-tooltip-autocomplete > ul > li[aria-selected]": {
      background: "var(--lamp)",
      color: "var(--night)",
    },
  },
  { dark: true },
);

export function makeEditor(parent: HTMLElement, doc: string, more: Extension): EditorView {
  return new EditorView({
    parent,
    doc,
    extensions: [
      more,
      lintGutter(),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
      ]),
      syntaxHighlighting(colours),
      theme,
      EditorView.contentAttributes.of({ "aria-label": "DECORATE" }),
    ],
  });
}
