// Runs the engine once with no window, away from the page's thread.

import type { Job, Outcome } from "./headless";
import { type Hooks, type Launch, Process, type Realm } from "./process";

declare function importScripts(url: string): void;

function run({ script, code, launch }: Job): Outcome {
  const outcome: Outcome = { code: -1, out: [], err: [], maps: [], classes: [] };
  const hooks: Hooks = {
    print: (line) => outcome.out.push(line),
    printErr: (line) => outcome.err.push(line),
    onExit: (status) => (outcome.code = status),
    onMap: (name) => outcome.maps.push(name),
    onClass: (name) => outcome.classes.push(name),
  };
  importScripts(script);
  let parent: Process | undefined;
  try {
    for (let next: Launch | undefined = launch; next; next = parent.successor) {
      const process: Process = new Process(self as unknown as Realm, code, next, hooks);
      if (parent) {
        process.inherit(parent);
      }
      process.start();
      parent = process;
    }
  } catch (error) {
    outcome.code = -1;
    outcome.err.push(`The engine crashed: ${String(error)}`);
  }
  return outcome;
}

addEventListener("message", (event: MessageEvent<Job>) => {
  postMessage(run(event.data));
});
