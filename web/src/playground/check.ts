// What -check says of the playground's text.

import { bundled, FREEDOOM2, type Game } from "../runtime/download";
import { runHeadless } from "../runtime/headless";
import { type Launch, WORK } from "../runtime/process";

const FILE = "playground.dec";
const FINDING = /^(.*?):(\d+):(\d+): (error|warning|note): (.*)$/;

export interface Finding {
  severity: "error" | "warning" | "note";
  message: string;
  /** From 1. A finding about the yard has none. */
  at?: { line: number; column: number };
}

export interface Report {
  findings: Finding[];
  summary: string;
  /** The text's own actors that loaded. */
  actors: string[];
  classes: string[];
}

interface ReportLine {
  actor: string;
  fidelity: string;
}

export function inYard(text: string): Launch {
  return {
    args: ["-iwad", FREEDOOM2, "-file", bundled("yard.wad"), FILE, "-warp", "1"],
    files: new Map([[`${WORK}/${FILE}`, new TextEncoder().encode(text)]]),
  };
}

function parse(text: string): Finding[] {
  const [, file, line, column, severity, message] = FINDING.exec(text) ?? [];
  if (message === undefined || /^\s/.test(text)) {
    return []; // a line of the source, quoted under a finding
  }
  if (file !== FILE && message.startsWith("nothing has editor number")) {
    return []; // the yard's patrol points, until some definition loads
  }
  const at = file === FILE ? { line: Number(line), column: Number(column) } : undefined;
  return [{ severity: severity as Finding["severity"], message, at }];
}

// The engine's last line, less its counts of findings, which are listed.
const summarise = (line = ""): string => line.replace(/( loaded),.*/, "$1.");

export async function check(game: Game, text: string, signal?: AbortSignal): Promise<Report> {
  const { args, files } = inYard(text);
  const { out, err, classes } = await runHeadless(
    game,
    [...args, "-check", "-report", "-"],
    files,
    signal,
  );
  return {
    findings: err.flatMap(parse),
    summary: summarise(err.at(-1)),
    actors: out
      .map((line) => JSON.parse(line) as ReportLine)
      .filter(({ fidelity }) => fidelity !== "skipped")
      .map(({ actor }) => actor),
    classes: classes.filter((name) => /^\w+$/.test(name)),
  };
}
