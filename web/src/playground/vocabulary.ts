// DECORATE's words, read from the tables of the reference, which is itself
// written from src/vocab/.

import actions from "../../../docs/reference/actions.md";
import expressions from "../../../docs/reference/expressions.md";
import missions from "../../../docs/reference/missions.md";
import properties from "../../../docs/reference/properties.md";
import senses from "../../../docs/reference/senses.md";
import voices from "../../../docs/reference/voices.md";

export type Kind = "property" | "flag" | "function" | "variable" | "constant" | "keyword";

export interface Word {
  name: string;
  kind: Kind;
  /** As the reference writes it, with any arguments. */
  usage: string;
  meaning: string;
  /** Such as "Default: 512". */
  facts: string[];
  /** Whether it is one of the senses, which are offered first. */
  ours: boolean;
}

const GRAMMAR = `ACTOR EXTEND MONSTERS Acoustics Mission replaces States Goto Loop Stop
  Wait Fail Super Bright Fast NoDelay const enum var if else return true false`;
const MEANINGS = ["Meaning", "Does", "When", "For", "Gives"];

type Row = Map<string, string>;

const cellsOf = (line: string): string[] =>
  line.split(/(?<!\\)\|/).slice(1, -1).map((cell) => cell.trim());

const codeIn = (cell = ""): string[] =>
  [...cell.matchAll(/`([^`]+)`/g)].map((match) => match[1] ?? "");

const plain = (cell = ""): string => cell.replace(/\[([^\]]*)\]\([^)]*\)|`/g, "$1");

function* rowsOf(section: string): Generator<Row> {
  for (const [table] of section.matchAll(/(^\|.*\n)+/gm)) {
    const [names = [], , ...rows] = table.trim().split("\n").map(cellsOf);
    yield* rows.map((cells) => new Map(names.map((name, i) => [name, cells[i] ?? ""])));
  }
}

function* wordsOf(page: string, usual: Kind): Generator<Word> {
  for (const section of page.split(/^## /m)) {
    for (const row of rowsOf(section)) {
      const column = MEANINGS.find((name) => row.has(name));
      const [first, ...others] = row;
      if (!column) {
        continue; // other spellings, which are not to be offered
      }
      const prefix = codeIn(row.get("Prefix"))[0];
      const usages = prefix
        ? codeIn(row.get("Names")).map((name) => prefix + name)
        : codeIn(first?.[1]);
      const facts = others
        .filter(([name, cell]) => cell && name !== column && name !== "Names")
        .map(([name, cell]) => `${name}: ${plain(cell)}`);
      for (const usage of usages) {
        let kind = usual;
        if (usage.startsWith("+") || section.startsWith("Flags")) {
          kind = "flag";
        } else if (row.has("Call") || row.has("Arguments")) {
          kind = "function";
        } else if (prefix ?? row.has("Event")) {
          kind = "constant";
        }
        const name = /[\w.]+/.exec(usage)?.[0] ?? usage;
        yield { name, kind, usage, meaning: plain(row.get(column)), facts, ours: page === senses };
      }
    }
  }
}

const all: Word[] = [
  ...GRAMMAR.split(/\s+/).map((name): Word => (
    { name, kind: "keyword", usage: name, meaning: "", facts: [], ours: false }
  )),
  ...wordsOf(senses, "property"),
  ...wordsOf(properties, "property"),
  ...wordsOf(voices, "property"),
  ...wordsOf(actions, "function"),
  ...wordsOf(missions, "keyword"),
  ...wordsOf(expressions, "variable"),
];

// A flag may share its name with another word. Else the first entry stands.
const keyOf = (name: string, flag: boolean): string => (flag ? "+" : "") + name.toLowerCase();
const byKey = new Map(all.toReversed().map((word) => [keyOf(word.name, word.kind === "flag"), word]));

export const words = [...byKey.values()];

export const findWord = (name: string, flag: boolean): Word | undefined =>
  byKey.get(keyOf(name, flag));
