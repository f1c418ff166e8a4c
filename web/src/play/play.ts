// The Play view: the campaign, and the player's own files, which this browser
// keeps for him.

import { createStore, del, get, keys, set } from "idb-keyval";

import { button, find } from "../dom";
import { attempt, hideNotice, showNotice } from "../notice";
import { recall, remember } from "../preferences";
import { downloadMore, FREEDOOM1, type Game } from "../runtime/download";
import type { Files } from "../runtime/process";
import { Stage } from "../stage";
import { argumentsFor, CAMPAIGN, examine, FREEDOOM, isPlayable, KINDS, type Mod, readFiles } from "./mods";

const EXIT_FINDINGS = 1;
const MOST_LINES = 200;

const shelf = createStore("earshot-shelf", "mods");
const choice = find("#game", HTMLSelectElement);
const ownChoices = find("#own", HTMLOptGroupElement);
const senses = find("#senses", HTMLSelectElement);
const forget = find("#forget", HTMLButtonElement);

const isOwnChosen = (): boolean => choice.selectedOptions[0]?.parentElement === ownChoices;

function choose(value: string): void {
  choice.value = value;
  forget.hidden = !isOwnChosen();
}

async function listShelf(chosen: string): Promise<void> {
  const names = await keys<string>(shelf);
  ownChoices.replaceChildren(...names.map((name) => new Option(name, name)));
  ownChoices.hidden = names.length === 0;
  choose(chosen);
}

export class PlayView {
  readonly stage = new Stage(find("#play .stage", HTMLElement), find("#play .place", HTMLElement));
  private begun = false;

  constructor(private readonly game: Promise<Game>) {
    senses.value = recall("senses") ?? "";
    choice.addEventListener("change", () => choose(choice.value));
    find("#start", HTMLElement).addEventListener("click", () => {
      attempt("That cannot be started.", this.startChosen());
    });
    forget.addEventListener("click", () => {
      const removal = del(choice.value, shelf).then(() => listShelf("campaign"));
      attempt("That cannot be forgotten.", removal);
    });
    attempt("This browser keeps no files.", listShelf("campaign"));
  }

  /** Starts the campaign, unless something has been started. */
  async begin(): Promise<void> {
    const game = await this.game;
    if (!this.begun) {
      this.start(game, CAMPAIGN);
    }
  }

  /** The game that is running gives way only to files that the engine takes. */
  async open(dropped: File[]): Promise<void> {
    const playable = dropped.filter(isPlayable);
    const name = (playable.length > 0 ? playable : dropped).map((file) => file.name).join(", ");
    if (playable.length === 0) {
      showNotice(`${name} cannot be played.`, `Drop ${KINDS}.`);
      return;
    }
    showNotice(`Reading ${name}`);
    const files = await readFiles(playable);
    const [mod, { code, out, err }] = await this.examine(name, files);
    const game = await this.game;
    const accept = (): void => {
      this.start(game, mod);
      const keeping = set(name, files, shelf).then(() => listShelf(name));
      attempt(`${name} is played, but this browser will not keep it.`, keeping);
    };
    const findings = [...out, ...err].slice(0, MOST_LINES).join("\n");
    if (code === 0) {
      accept();
    } else if (code === EXIT_FINDINGS) {
      showNotice(`${name} has errors.`, findings, button("Play what loads", accept));
    } else {
      showNotice(`${name} cannot be played.`, findings);
    }
  }

  private async examine(name: string, files: Files): ReturnType<typeof examine> {
    const game = await this.game;
    return examine(game, name, files, () =>
      downloadMore(game, FREEDOOM1, (done, total) => {
        const share = `${((100 * done) / total).toFixed()}%`;
        showNotice("These maps need Freedoom: Phase 1.", `Loading it: ${share}`);
      }),
    );
  }

  private async startChosen(): Promise<void> {
    let mod = choice.value === "freedoom" ? FREEDOOM : CAMPAIGN;
    if (isOwnChosen()) {
      const files = await get<Files>(choice.value, shelf);
      if (!files) {
        throw new Error("It has been forgotten. Drop it here again.");
      }
      [mod] = await this.examine(choice.value, files);
    }
    this.start(await this.game, mod);
  }

  private start(game: Game, mod: Mod): void {
    if (this.begun) {
      hideNotice();
    }
    this.begun = true;
    remember("senses", senses.value);
    this.stage.play(game, { args: argumentsFor(mod, senses.value), files: mod.files });
  }
}
