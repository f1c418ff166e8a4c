// The engine as a command, for -check and -script.

import type { Game } from "./download";
import type { Files, Launch } from "./process";

export interface Job {
  script: string;
  code: WebAssembly.Module;
  launch: Launch;
}

export interface Outcome {
  /** The exit code, or -1 after a crash. */
  code: number;
  out: string[];
  err: string[];
  /** With -check: the mods' maps, and every class. */
  maps: string[];
  classes: string[];
}

/** The files are added to the game's own. */
export async function runHeadless(
  game: Game,
  args: string[],
  files: Files,
  signal?: AbortSignal,
): Promise<Outcome> {
  signal?.throwIfAborted();
  const worker = new Worker("worker.js");
  const launch: Launch = {
    args: [...args, "-nogui"],
    files: new Map([...game.files, ...files]),
    env: { SDL_VIDEODRIVER: "dummy" },
  };
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      worker.onmessage = (event: MessageEvent<Outcome>) => resolve(event.data);
      worker.onerror = () => reject(new Error("The engine could not be started."));
      signal?.addEventListener("abort", () => reject(signal.reason as Error));
      worker.postMessage({ script: game.script, code: game.code, launch } satisfies Job);
    });
  } finally {
    worker.terminate();
  }
}
