import text from "../../../wads/examples/decorate.txt";

// Each actor, with the comment above it.
const actors = new Map(
  [...text.matchAll(/^(?:\/\/.*\n)*ACTOR (\w+)[^]*?^\}\n/gm)].map(([whole, name]) => [name ?? "", whole]),
);

const namedIn = (definition: string): string[] =>
  [...actors.keys()].filter((name) => definition.includes(`"${name}"`));

const helpers = [...actors.values()].flatMap(namedIn);

/** By name. An actor that another needs comes with that one. */
export const examples = new Map(
  [...actors]
    .filter(([name]) => !helpers.includes(name))
    .map(([name, definition]) => [
      name,
      [definition, ...namedIn(definition).map((helper) => actors.get(helper))].join("\n"),
    ]),
);
