// The part of the page where a game is played. Each run gets a frame of its
// own, which has the keyboard only while it has the focus, and takes the run's
// sound and memory with it when it goes.

import { button, find, make } from "./dom";
import { acceptDrops } from "./drops";
import { attempt, describe } from "./notice";
import { downloadMore, FROZEN, type Game } from "./runtime/download";
import { HomeKeeper, readHome } from "./runtime/home";
import { type Launch, Process, type Realm, type Screen } from "./runtime/process";

const KEEP_INTERVAL_MS = 250;
const ERROR_LINES = 12;
const MEGABYTE = 1e6;

// Only Chromium has it.
interface KeyboardLock {
  keyboard?: { lock(keys: string[]): Promise<void> };
}

function loaded(element: HTMLElement): Promise<void> {
  return new Promise((resolve, reject) => {
    element.onload = () => resolve();
    element.onerror = () => reject(new Error("The engine could not be fetched."));
  });
}

export class Stage {
  private readonly curtain: HTMLElement;
  private readonly hint: HTMLElement;
  private frame: HTMLIFrameElement | undefined;
  private keeper: HomeKeeper | undefined;
  private shown = false;
  private waiting: (() => void) | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly place: HTMLElement,
  ) {
    element.append(find("#stage", HTMLTemplateElement).content.cloneNode(true));
    this.curtain = find(".message", HTMLElement, element);
    this.hint = find(".hint", HTMLElement, element);
    setInterval(() => this.keeper?.keep(), KEEP_INTERVAL_MS);
    document.addEventListener("visibilitychange", () => this.keeper?.keep());
  }

  /** A game that is out of sight stands still. */
  setShown(shown: boolean): void {
    this.shown = shown;
    if (shown) {
      const resume = this.waiting;
      this.waiting = undefined;
      resume?.();
    }
  }

  /** Ends any game, and shows this in its place. */
  say(title: string, ...more: (Node | string)[]): void {
    this.stop();
    this.element.dataset.screen = "none";
    this.curtain.replaceChildren(make("h2", "", title), ...more);
  }

  showProgress(done: number, total: number): void {
    const bar = make("progress", "");
    bar.max = total;
    bar.value = done;
    const figures = [done, total].map((bytes) => (bytes / MEGABYTE).toFixed(1));
    this.say("Loading", bar, make("p", "", `${figures.join(" of ")} MB`));
  }

  toggleFullScreen(): void {
    const enter = async (): Promise<void> => {
      await this.element.requestFullscreen();
      this.frame?.focus();
      // So that Escape opens the menu, and firing while walking closes no tab.
      (navigator as KeyboardLock).keyboard?.lock(["Escape", "KeyW"]).catch(() => null);
    };
    attempt(
      "The browser refuses full screen.",
      document.fullscreenElement ? document.exitFullscreen() : enter(),
    );
  }

  /** The files are added to the game's own, and to the saves and settings. */
  play(game: Game, launch: Launch): void {
    const again = button("Start again", () => this.play(game, launch));
    this.run(game, again, async () => {
      const home = await readHome();
      // A save may be of an earlier edition.
      if ([...home.keys()].some((path) => path.endsWith(".dsg"))) {
        await downloadMore(game, FROZEN);
      }
      return {
        ...launch,
        args: [...launch.args, "-window", "-nogui"],
        files: new Map([...game.files, ...home, ...launch.files]),
      };
    });
  }

  private stop(): void {
    this.keeper?.keep();
    this.frame?.remove();
    this.keeper = this.frame = this.waiting = undefined;
    this.place.textContent = "";
  }

  private run(game: Game, again: HTMLElement, prepare: () => Promise<Launch>): void {
    this.say("Starting");
    const frame = (this.frame = make("iframe", ""));
    const errors: string[] = [];
    const end = (title: string, ...lines: string[]): void => {
      if (this.frame === frame) {
        this.say(title, make("pre", "", lines.slice(-ERROR_LINES).join("\n")), again);
      }
    };
    const crash = (error: unknown): void => {
      // Emscripten leaves a run by throwing, once it has called onExit.
      if ((error as Error | null)?.name !== "ExitStatus") {
        end("The game has stopped", ...errors, describe(error));
      }
    };
    const begin = async (): Promise<void> => {
      const [view, launch] = await Promise.all([this.open(frame, game), prepare()]);
      if (this.frame !== frame) {
        return;
      }
      const process: Process = new Process(view, game.code, launch, {
        canvas: view.document.getElementsByTagName("canvas")[0],
        print: console.log,
        printErr: (line) => errors.push(line),
        nextFrame: (resume) => this.atNextFrame(view, resume, crash),
        onView: (screen, place) => this.showView(view, screen, place),
        toggleFullScreen: () => this.toggleFullScreen(),
        onExit: (code) => {
          const { successor } = process;
          if (successor) {
            this.run(game, again, () => Promise.resolve(successor));
          } else if (code === 0) {
            end("You have left the game");
          } else {
            end("The game has stopped", ...errors);
          }
        },
      });
      this.keeper = new HomeKeeper(process);
      if (this.shown) {
        frame.focus({ preventScroll: true });
      }
      process.start();
    };
    begin().catch(crash);
  }

  private async open(frame: HTMLIFrameElement, game: Game): Promise<Window & Realm> {
    frame.title = "The game";
    frame.src = "frame.html";
    this.element.prepend(frame);
    await loaded(frame);
    const view = frame.contentWindow as Window & Realm;
    const script = view.document.createElement("script");
    script.src = game.script;
    view.document.head.append(script);
    await loaded(script);

    acceptDrops(view);
    view.addEventListener("contextmenu", (event) => event.preventDefault());
    view.addEventListener("mousedown", () => view.focus());

    // Ctrl fires and W walks, but together they close the tab.
    let firing = false;
    for (const type of ["keydown", "keyup"] as const) {
      view.addEventListener(type, (event) => (firing = event.ctrlKey), true);
    }
    view.addEventListener("beforeunload", (event) => {
      if (firing) {
        event.preventDefault();
      }
    });
    return view;
  }

  private atNextFrame(
    view: Window,
    resume: () => void,
    crash: (error: unknown) => void,
  ): void {
    if (!this.shown) {
      this.waiting = () => this.atNextFrame(view, resume, crash);
      return;
    }
    view.requestAnimationFrame(() => {
      try {
        resume();
      } catch (error) {
        crash(error);
      }
    });
  }

  private showView(view: Window, screen: Screen, place: string): void {
    let hint = "";
    if (!view.document.hasFocus()) {
      hint = "Click here to play";
    } else if (screen === "level" && !view.document.pointerLockElement) {
      hint = "Click to look with the mouse";
    }
    if (this.element.dataset.screen !== screen) {
      this.element.dataset.screen = screen;
    }
    for (const [element, text] of [[this.hint, hint], [this.place, place]] as const) {
      if (element.textContent !== text) {
        element.textContent = text;
      }
    }
  }
}
