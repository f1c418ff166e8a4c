// DECORATE for CodeMirror: colours, indentation, completion and help.

import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { StreamLanguage, type StringStream, syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";

import { make } from "../dom";
import { findWord, type Kind, type Word, words } from "./vocabulary";

interface State {
  inComment: boolean;
  depth: number;
}

const STYLES: Record<Kind, string> = {
  property: "propertyName",
  flag: "atom",
  function: "macroName",
  variable: "variableName",
  constant: "atom",
  keyword: "keyword",
};

function token(stream: StringStream, state: State): string | null {
  if (state.inComment || stream.match("/*")) {
    state.inComment = !stream.match(/.*?\*\//);
    if (state.inComment) {
      stream.skipToEnd();
    }
    return "comment";
  }
  if (stream.match(/\/\/.*/)) return "comment";
  if (stream.match(/"(\\.|[^"\\])*"?/)) return "string";
  if (stream.match(/\d[\w.]*/)) return "number";
  if (stream.match(/[a-z_][\w.]*:(?!:)/i)) return "labelName";
  if (stream.match(/[+-]?[a-z_][\w.]*/i)) {
    const name = stream.current().replace(/^[+-]/, "");
    const word = findWord(name, name !== stream.current());
    return word ? STYLES[word.kind] : null;
  }
  const character = stream.next();
  state.depth += Number(character === "{") - Number(character === "}");
  return null;
}

const language = StreamLanguage.define<State>({
  startState: () => ({ inComment: false, depth: 0 }),
  token,
  indent: (state, rest, context) => (state.depth - Number(rest.startsWith("}"))) * context.unit,
  languageData: {
    commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
    indentOnInput: /^\s*\}$/,
  },
});

function explain(word: Word): HTMLElement {
  return make(
    "div",
    "help",
    make("code", "", word.usage),
    make("p", "", word.meaning),
    make("small", "", word.facts.join(" · ")),
  );
}

function offer(word: Word): Completion {
  return {
    label: word.name,
    type: word.kind === "flag" ? "constant" : word.kind,
    boost: Number(word.ours),
    info: word.meaning ? () => explain(word) : undefined,
  };
}

const flags = words.filter((word) => word.kind === "flag").map(offer);
const others = words.filter((word) => word.kind !== "flag").map(offer);

const styleAt = (state: EditorState, at: number): string =>
  syntaxTree(state).resolveInner(at, -1).name;

function complete(context: CompletionContext, classes: string[]): CompletionResult | null {
  const from = context.matchBefore(/[a-z_][\w.]*/i)?.from ?? context.pos;
  const before = context.state.sliceDoc(context.state.doc.lineAt(from).from, from);
  const style = styleAt(context.state, context.pos);
  const wantsFlag = /(^|\s)[+-]$/.test(before);
  if (style === "comment" || (from === context.pos && !wantsFlag && !context.explicit)) {
    return null;
  }
  const wantsClass =
    style === "string" || /\b(actor\s+\w+\s*:|replaces|extend\s+actor)\s*$/i.test(before);
  let options = wantsFlag ? flags : others;
  if (wantsClass) {
    options = classes.map((label) => ({ label, type: "class" }));
  }
  return { from, options, validFor: /^[\w.]*$/ };
}

function helpAt(view: EditorView, at: number): Tooltip | null {
  const line = view.state.doc.lineAt(at);
  for (const match of line.text.matchAll(/([+-]?)([a-z_][\w.]*)/gi)) {
    const pos = line.from + match.index;
    const end = pos + match[0].length;
    const word = findWord(match[2] ?? "", Boolean(match[1]));
    if (pos <= at && at <= end && word?.meaning && styleAt(view.state, end) !== "comment") {
      return { pos, end, above: true, create: () => ({ dom: explain(word) }) };
    }
  }
  return null;
}

/** `classes` gives the names that the engine last knew. */
export function decorate(classes: () => string[]): Extension {
  return [
    language,
    autocompletion({ override: [(context) => complete(context, classes())], icons: false }),
    hoverTooltip(helpAt),
  ];
}
