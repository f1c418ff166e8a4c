// Fetches the engine and its files, which scripts/ports/web-site lists in
// files.json. They are gzipped there, as a static host may not do it.

import { type Bytes, type Files, SHARE } from "./process";

export const FREEDOOM1 = `${SHARE}/freedoom1.wad`;
export const FREEDOOM2 = `${SHARE}/freedoom2.wad`;
/** The bundled files of earlier editions. */
export const FROZEN = `${SHARE}/mods/frozen/`;
const CODE = "/bin/earshot.wasm";

export const bundled = (name: string): string => `${SHARE}/mods/${name}`;

/** In bytes, as they are sent. */
export type Progress = (done: number, total: number) => void;

interface Index {
  script: string;
  files: Record<string, { url: string; size: number }>;
}

export interface Game {
  script: string;
  code: WebAssembly.Module;
  files: Files;
}

async function open(
  url: string,
  options: RequestInit = {},
): Promise<ReadableStream<Bytes>> {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) {
    throw new Error(`${url}: the server answered ${String(response.status)}.`);
  }
  return response.body;
}

async function readIndex(): Promise<Index> {
  const body = await open("files.json", { cache: "no-cache" });
  return (await new Response(body).json()) as Index;
}

async function download(
  index: Index,
  wanted: (path: string) => boolean,
  progress: Progress,
): Promise<Files> {
  const entries = Object.entries(index.files).filter(([path]) => wanted(path));
  const total = entries.reduce((sum, [, { size }]) => sum + size, 0);
  let done = 0;
  progress(done, total);
  const files = entries.map(async ([path, { url }]) => {
    const counter = new TransformStream<Bytes, BufferSource>({
      transform(chunk, controller) {
        progress((done += chunk.length), total);
        controller.enqueue(chunk);
      },
    });
    const body = (await open(url))
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return [path, new Uint8Array(await new Response(body).arrayBuffer())] as const;
  });
  return new Map(await Promise.all(files));
}

/** All but what few players need, which is left to downloadMore. */
export async function downloadGame(progress: Progress): Promise<Game> {
  const index = await readIndex();
  const isNeeded = (path: string): boolean => path !== FREEDOOM1 && !path.startsWith(FROZEN);
  const files = await download(index, isNeeded, progress);
  const code = await WebAssembly.compile(files.get(CODE) ?? new Uint8Array());
  files.delete(CODE);
  return { script: new URL(index.script, document.baseURI).href, code, files };
}

/** Adds that file or folder to the game's files, unless it is there. */
export async function downloadMore(
  game: Game,
  start: string,
  progress: Progress = () => undefined,
): Promise<void> {
  const wanted = (path: string): boolean => path.startsWith(start);
  if (![...game.files.keys()].some(wanted)) {
    const more = await download(await readIndex(), wanted, progress);
    more.forEach((bytes, path) => game.files.set(path, bytes));
  }
}
