// Keeps the engine's saves and settings in the browser. A run writes only what
// it has itself changed, so two tabs do not undo each other's saves.

import { createStore, delMany, entries, setMany } from "idb-keyval";

import { attempt, describe, showNotice } from "../notice";
import { type Bytes, type Files, HOME, type Process } from "./process";

const CONFIG = `${HOME}/earshot.cfg`;
const FIRST_SETTINGS = "mouselook 1\nwidescreen 3\n"; // 16:9, as the stage is
const TROUBLE = "Saves and settings will not outlast this page.";

const store = createStore("earshot-home", "files");

export async function readHome(): Promise<Files> {
  const files: Files = new Map([[CONFIG, new TextEncoder().encode(FIRST_SETTINGS)]]);
  try {
    return new Map([...files, ...(await entries<string, Bytes>(store))]);
  } catch (error) {
    showNotice(TROUBLE, describe(error));
    return files;
  }
}

function same(one: Bytes | undefined, other: Bytes): boolean {
  return one?.length === other.length && one.every((byte, i) => byte === other[i]);
}

export class HomeKeeper {
  private times: Map<string, number>;
  private config: Bytes | undefined;

  constructor(private readonly process: Process) {
    this.times = new Map(process.list(HOME));
    this.config = this.times.has(CONFIG) ? process.read(CONFIG) : undefined;
  }

  keep(): void {
    const times = new Map(this.process.list(HOME));
    const removed = [...this.times.keys()].filter((path) => !times.has(path));
    const changed: Files = new Map();
    for (const [path, time] of times) {
      if (time !== this.times.get(path)) {
        changed.set(path, this.process.read(path));
      }
    }
    this.times = times;

    // The engine writes its settings every second, changed or not.
    const config = changed.get(CONFIG);
    if (config && same(this.config, config)) {
      changed.delete(CONFIG);
    }
    this.config = config ?? this.config;

    if (changed.size > 0) {
      attempt(TROUBLE, setMany([...changed], store));
    }
    if (removed.length > 0) {
      attempt(TROUBLE, delMany(removed, store));
    }
  }
}
