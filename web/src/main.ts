// Downloads the game, and shows the view that the address names.

import { button, find, make } from "./dom";
import { acceptDrops, onDrop } from "./drops";
import { attempt, describe } from "./notice";
import { PlayView } from "./play/play";
import { Playground } from "./playground/playground";
import { downloadGame, downloadMore, FROZEN, type Game } from "./runtime/download";
import { type Outcome, runHeadless } from "./runtime/headless";
import { WORK } from "./runtime/process";

// It never comes if the download fails, which the stages then say.
const game = new Promise<Game>((resolve) => {
  let failed = false;
  downloadGame((done, total) => {
    stages.forEach((stage) => failed || stage.showProgress(done, total));
  }).then(
    (downloaded) => {
      playground.invite();
      resolve(downloaded);
    },
    (error: unknown) => {
      failed = true;
      for (const stage of stages) {
        const again = button("Try again", () => location.reload());
        stage.say("The game did not load", make("pre", "", describe(error)), again);
      }
    },
  );
});

const play = new PlayView(game);
const playground = new Playground(game);
const stages = [play.stage, playground.stage];

const inPlayground = (): boolean => location.hash.startsWith("#playground");

function showView(): void {
  for (const [name, stage] of [["play", play.stage], ["playground", playground.stage]] as const) {
    const shown = inPlayground() === (name === "playground");
    find(`#${name}`, HTMLElement).inert = !shown;
    find(`nav [href="#${name}"]`, HTMLElement).ariaCurrent = shown ? "page" : null;
    stage.setShown(shown);
  }
  if (inPlayground()) {
    attempt("This link cannot be read.", playground.begin(location.hash.split("=")[1]));
  } else {
    attempt("The game cannot be started.", play.begin());
  }
}

function open(files: File[]): void {
  if (files.length > 0) {
    location.hash = "play";
    attempt("That cannot be played.", play.open(files));
  }
}

const chooser = find("#chooser", HTMLInputElement);
chooser.addEventListener("change", () => {
  open([...(chooser.files ?? [])]);
  chooser.value = "";
});
find("#open", HTMLElement).addEventListener("click", () => chooser.click());
find("#full-screen", HTMLElement).addEventListener("click", () => {
  (inPlayground() ? playground : play).stage.toggleFullScreen();
});
onDrop(open);
acceptDrops(window);
addEventListener("hashchange", showView);
showView();

// The command line, for the browser's console: see docs/web.md.
async function earshot(
  args: string[],
  files: Record<string, BlobPart> = {},
): Promise<Outcome> {
  const read = Object.entries(files).map(async ([name, part]) => {
    return [`${WORK}/${name}`, new Uint8Array(await new Blob([part]).arrayBuffer())] as const;
  });
  await downloadMore(await game, FROZEN);
  return runHeadless(await game, args, new Map(await Promise.all(read)));
}

Object.assign(window, { earshot });
