// The Playground view: an editor, what -check finds, and the yard to try it in.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

import { button, find, make } from "../dom";
import { attempt, showNotice } from "../notice";
import { recall, remember } from "../preferences";
import type { Game } from "../runtime/download";
import { Stage } from "../stage";
import { check, type Finding, inYard, type Report } from "./check";
import { makeEditor } from "./editor";
import { examples } from "./examples";
import { decorate } from "./language";
import { pack, unpack } from "./link";

const PAUSE_IN_TYPING_MS = 400;
const MOST_LISTED = 200;

const picker = find("#examples", HTMLSelectElement);
const list = find("#findings", HTMLElement);
const summary = find("#summary", HTMLElement);

// The word that the finding points at.
function rangeOf(state: EditorState, { at }: Finding): { from: number; to: number } {
  const line = state.doc.line(Math.min(Math.max(at?.line ?? 1, 1), state.doc.lines));
  const from = Math.min(line.from + Math.max((at?.column ?? 1) - 1, 0), line.to);
  const word = /^("[^"]*"|[+-]?[\w.]+|.)/.exec(line.text.slice(from - line.from));
  return { from, to: from + (word?.[0].length ?? 0) };
}

export class Playground {
  readonly stage = new Stage(
    find("#playground .stage", HTMLElement),
    find("#playground .place", HTMLElement),
  );
  private readonly editor: EditorView;
  private classes: string[] = [];
  private checking: AbortController | undefined;

  constructor(private readonly game: Promise<Game>) {
    const tryIt = (): boolean => {
      attempt("The yard cannot be started.", this.tryIt());
      return true;
    };
    const first = recall("draft") ?? [...examples.values()][0] ?? "";
    this.editor = makeEditor(find("#editor", HTMLElement), first, [
      decorate(() => this.classes),
      Prec.high(keymap.of([{ key: "Mod-Enter", run: tryIt }])),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) {
          this.checkSoon();
        }
        // Looking at an example or a link does not cost the writer his draft.
        if (docChanged && transactions.some((one) => one.annotation(Transaction.userEvent))) {
          remember("draft", this.text);
          history.replaceState(null, "", "#playground");
        }
      }),
    ]);
    picker.append(...[...examples.keys()].map((name) => new Option(name)));
    picker.addEventListener("change", () => {
      this.replace(examples.get(picker.value) ?? "");
      picker.selectedIndex = 0;
    });
    find("#try", HTMLElement).addEventListener("click", tryIt);
    find("#share", HTMLElement).addEventListener("click", () => {
      attempt("The link cannot be made.", this.share());
    });
  }

  /** `packed` is a link's text. */
  async begin(packed: string | undefined): Promise<void> {
    if (!this.checking) {
      this.checkSoon();
    }
    if (packed !== undefined) {
      this.replace(await unpack(packed));
    }
  }

  /** For when the game has been downloaded. */
  invite(): void {
    this.stage.say(
      "The yard",
      make("p", "", "Your monsters stand in a moonlit yard, and the map shows what they sense."),
    );
  }

  private get text(): string {
    return this.editor.state.doc.toString();
  }

  private replace(insert: string): void {
    this.editor.dispatch({ changes: { from: 0, to: this.editor.state.doc.length, insert } });
  }

  private checkSoon(): void {
    this.checking?.abort();
    const { signal } = (this.checking = new AbortController());
    summary.dataset.state = "checking";
    const work = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_IN_TYPING_MS));
      try {
        this.show(await check(await this.game, this.text, signal));
      } catch (error) {
        if (!signal.aborted) {
          throw error;
        }
      }
    };
    attempt("The text cannot be checked.", work());
  }

  private show(report: Report): void {
    const { state } = this.editor;
    const { findings } = report;
    const marks = findings.filter(({ at }) => at).map(
      (finding): Diagnostic => ({
        ...rangeOf(state, finding),
        severity: finding.severity === "note" ? "info" : finding.severity,
        message: finding.message,
      }),
    );
    this.editor.dispatch(setDiagnostics(state, marks));
    list.replaceChildren(...findings.slice(0, MOST_LISTED).map((one) => this.entry(one)));
    summary.textContent = report.summary;
    const severities = findings.map(({ severity }) => severity);
    summary.dataset.state =
      (["error", "warning"] as const).find((worst) => severities.includes(worst)) ?? "clean";
    this.classes = report.classes;
  }

  private entry(finding: Finding): HTMLElement {
    const link = button(finding.at ? `Line ${String(finding.at.line)}` : "The yard", () => {
      const { from, to } = rangeOf(this.editor.state, finding);
      this.editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      this.editor.focus();
    });
    link.disabled = !finding.at;
    return make("li", finding.severity, link, make("span", "", finding.message));
  }

  private async tryIt(): Promise<void> {
    const { text } = this;
    const game = await this.game;
    const { actors, findings } = await check(game, text);
    const error = findings.find(({ severity }) => severity === "error");
    if (error) {
      this.stage.say("Mend this first", make("ul", "findings", this.entry(error)));
      return;
    }
    this.stage.play(game, { ...inYard(text), env: { EARSHOT_TRY: actors.join(" ") } });
  }

  private async share(): Promise<void> {
    history.replaceState(null, "", `#playground=${await pack(this.text)}`);
    try {
      await navigator.clipboard.writeText(location.href);
      showNotice("The link is copied. It carries the whole text.", location.href);
    } catch {
      showNotice("Copy this link. It carries the whole text.", location.href);
    }
  }
}
