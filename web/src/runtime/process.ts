// One run of the engine: an instance of its WebAssembly, with files in memory.
// It works alike in a frame and in a worker.

export type Bytes = Uint8Array<ArrayBuffer>;

/** By absolute path. */
export type Files = Map<string, Bytes>;

/** Where the engine keeps saves and settings. */
export const HOME = "/libsdl/earshot";

/** Where the bundled files are. */
export const SHARE = "/share/earshot";

/** The working folder, for the user's own files. */
export const WORK = "/work";

export type Screen = "title" | "menu" | "level" | "tally";

export interface Launch {
  args: string[];
  files: Files;
  env?: Record<string, string>;
}

/** What web/engine/ and Emscripten call. */
export interface Hooks {
  print: (line: string) => void;
  printErr: (line: string) => void;
  onExit: (code: number) => void;
  onMap?: (name: string) => void;
  onClass?: (name: string) => void;
  canvas?: HTMLCanvasElement;
  nextFrame?: (resume: () => void) => void;
  onView?: (screen: Screen, place: string) => void;
  toggleFullScreen?: () => void;
}

interface Instance {
  ENV: Record<string, string>;
  FS: {
    streams: (object | null | undefined)[];
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    stat(path: string): { mode: number; mtime: Date };
    isDir(mode: number): boolean;
    readFile(path: string): Bytes;
    writeFile(path: string, bytes: Bytes, options: { canOwn: boolean }): void;
  };
  /** The arguments for runPassed or becomePassed. */
  passed: string[];
  callMain(args: string[]): void;
}

/** A window or worker that has loaded the engine's script. */
export interface Realm {
  createEngine(options: object): Instance;
}

const STANDARD_STREAMS = 3;

// The engine takes Emscripten's streams for a terminal.
// eslint-disable-next-line no-control-regex
const uncoloured = (line: string): string => line.replace(/\x1b\[\d*m/g, "");

export class Process {
  /** What is to run in its place, if it ended by asking for that. */
  successor: Launch | undefined;
  private readonly instance: Instance;

  constructor(
    private readonly realm: Realm,
    private readonly code: WebAssembly.Module,
    private readonly launch: Launch,
    hooks: Hooks,
  ) {
    this.instance = realm.createEngine({
      ...hooks,
      print: (line: string) => hooks.print(uncoloured(line)),
      printErr: (line: string) => hooks.printErr(uncoloured(line)),
      thisProgram: "earshot",
      instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (made: WebAssembly.Instance) => void,
      ) {
        const made = new WebAssembly.Instance(code, imports);
        receive(made);
        return made.exports;
      },
      preRun({ ENV, FS }: Instance) {
        Object.assign(ENV, launch.env);
        FS.mkdirTree(HOME);
        FS.mkdirTree(WORK);
        FS.chdir(WORK);
        for (const [path, bytes] of launch.files) {
          FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          FS.writeFile(path, bytes, { canOwn: path.startsWith(SHARE) });
        }
      },
      runPassed: (input: number, output: number) => this.runChild(input, output),
      becomePassed: () => (this.successor = this.passedLaunch()),
    });
  }

  /** Returns at the end, or at the first frame. A crash is thrown. */
  start(): void {
    this.instance.callMain(this.launch.args);
  }

  /** Takes over the other's open files, from that descriptor up. */
  inherit(parent: Process, first = 0): void {
    parent.instance.FS.streams.forEach((stream, number) => {
      if (number >= first) {
        this.instance.FS.streams[number] = stream;
      }
    });
  }

  /** Each file under the folder, with the time of its last change. */
  *list(folder: string): Generator<[string, number]> {
    const { FS } = this.instance;
    for (const name of FS.readdir(folder).filter((n) => !/^\.\.?$/.test(n))) {
      const path = `${folder}/${name}`;
      const { mode, mtime } = FS.stat(path);
      if (FS.isDir(mode)) {
        yield* this.list(path);
      } else {
        yield [path, mtime.getTime()];
      }
    }
  }

  read(path: string): Bytes {
    return this.instance.FS.readFile(path);
  }

  private passedLaunch(): Launch {
    const files: Files = new Map(
      [...this.launch.files].filter(([path]) => path.startsWith(SHARE)),
    );
    for (const [path] of [...this.list(HOME), ...this.list(WORK)]) {
      files.set(path, this.read(path));
    }
    return { args: this.instance.passed, env: { ...this.instance.ENV }, files };
  }

  // System_Run of src/base/system.h.
  private runChild(...standard: number[]): number {
    let status = -1;
    const drop = (): void => undefined;
    try {
      const child = new Process(this.realm, this.code, this.passedLaunch(), {
        print: drop,
        printErr: drop,
        onExit: (code) => (status = code),
      });
      child.inherit(this, STANDARD_STREAMS);
      standard.forEach((own, number) => {
        if (own >= 0) {
          child.instance.FS.streams[number] = this.instance.FS.streams[own];
        }
      });
      child.start();
    } catch {
      return -1;
    }
    return status;
  }
}
