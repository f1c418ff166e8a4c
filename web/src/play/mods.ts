// Works out how a player's own files are played, by having the engine check them.

import { bundled, FREEDOOM1, FREEDOOM2, type Game } from "../runtime/download";
import { type Outcome, runHeadless } from "../runtime/headless";
import { type Bytes, type Files, HOME, WORK } from "../runtime/process";

const PLAYABLE = /\.(wad|pk3|zip|dec|deh|bex)$|^decorate\b/i;
const DEHACKED = /\.(deh|bex)$/i;
const MAP_NAME = /^(?:E(\d)M|MAP)(\d+)$/i;
const CHECK_TIME_MS = 120_000;

export const KINDS = "a WAD, pk3, zip, DEHACKED or DECORATE file";

/** What is played: all that is not the stealth mod's own. */
export interface Mod {
  /** Each name has saves of its own. */
  name: string;
  iwad: string;
  files: Files;
  missions: boolean;
  warp: string[];
}

export const CAMPAIGN: Mod = {
  name: "campaign",
  iwad: FREEDOOM2,
  files: new Map(),
  missions: true,
  warp: [],
};
export const FREEDOOM: Mod = { ...CAMPAIGN, name: "freedoom", missions: false };

export const isPlayable = (file: File): boolean => PLAYABLE.test(file.name);

/** `senses` is "easy", "hard" or "". */
export function argumentsFor(mod: Mod, senses = ""): string[] {
  const own = [...mod.files.keys()].filter((path) => path !== mod.iwad);
  const patches = own.filter((path) => DEHACKED.test(path));
  return [
    ...["-iwad", mod.iwad, "-file", bundled("stealth.pk3")],
    ...(senses ? [bundled(`stealth-${senses}.pk3`)] : []),
    ...(mod.missions ? [bundled("missions.pk3")] : []),
    ...own.filter((path) => !patches.includes(path)),
    ...(patches.length > 0 ? ["-deh", ...patches] : []),
    ...mod.warp,
    ...["-save", `${HOME}/${mod.name}.saves`],
  ];
}

export async function readFiles(files: File[]): Promise<Files> {
  const read = files.map(
    async (file) => [`${WORK}/${file.name}`, new Uint8Array(await file.arrayBuffer())] as const,
  );
  return new Map(await Promise.all(read));
}

const isIwad = (bytes: Bytes): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === "IWAD";

// New Game begins at the first map, which a mod may leave alone.
function warpTo(maps: string[]): string[] {
  const [, episode, number] = MAP_NAME.exec(maps.toSorted()[0] ?? "") ?? [];
  if (number === undefined || (Number(episode ?? 1) === 1 && Number(number) === 1)) {
    return [];
  }
  return ["-warp", ...(episode ? [episode] : []), number];
}

/** `needFreedoom1` puts that among the game's files. */
export async function examine(
  game: Game,
  name: string,
  files: Files,
  needFreedoom1: () => Promise<void>,
): Promise<[Mod, Outcome]> {
  const ownIwad = [...files].find(([, bytes]) => isIwad(bytes))?.[0];
  const mod: Mod = { ...FREEDOOM, name, iwad: ownIwad ?? FREEDOOM2, files };
  const check = (): Promise<Outcome> =>
    runHeadless(game, [...argumentsFor(mod), "-check"], files, AbortSignal.timeout(CHECK_TIME_MS));

  let outcome = await check();
  const maps = outcome.maps.filter((name) => MAP_NAME.test(name));
  if (!ownIwad && maps.length > 0 && maps.every((name) => /^E/i.test(name))) {
    await needFreedoom1();
    mod.iwad = FREEDOOM1;
    outcome = await check();
  }
  return [{ ...mod, missions: !ownIwad && maps.length === 0, warp: warpTo(maps) }, outcome];
}
