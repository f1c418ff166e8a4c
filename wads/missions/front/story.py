"""What a mission's source says beside its map: Mission block, sketch and ending."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

Place = tuple[float, float]
Skills = int | tuple[int, int] | None

MARKS = ("cross", "ring", "danger", "exit")


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '\\"').replace("\n", "\\n") + '"'


def _term(word: str, value: Skills) -> str:
    if value is None:
        return ""
    return f" {word} " + (str(value) if isinstance(value, int) else "%d, %d" % value)


@dataclass
class Story:
    title: str = ""
    settings: dict[str, str | int] = field(default_factory=dict)  # of UMAPINFO
    lines: list[str] = field(default_factory=list)  # of the Mission block
    definitions: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    epilogue: list[str] = field(default_factory=list)
    labels: list[tuple[float, float, str]] = field(default_factory=list)
    marks: list[tuple[float, float, str, str]] = field(default_factory=list)
    arrows: list[Sequence[Place]] = field(default_factory=list)
    blanks: list[Sequence[Place]] = field(default_factory=list)
    bounds: tuple[float, float, float, float] | None = None

    def card(self, title: str, *, sky: str, music: str, par: int) -> None:
        """Its name in the menu and its looks. The par time is in seconds."""
        self.title = title
        self.settings = {"skytexture": sky, "music": music, "partime": par}

    def ending(self, *paragraphs: str) -> None:
        self.epilogue += paragraphs

    # The Mission block. Things are named as Level.thing returns them.

    def briefing(self, *paragraphs: str) -> None:
        self.lines += [f"Briefing {_quoted(text)}" for text in paragraphs]

    def start(self, item: str | None, amount: int | None = None) -> None:
        """Part of the kit. None takes away what the player has."""
        self.lines.append(f'Start "{item}"' + (f", {amount}" if amount else ""))

    def objective(self, what: str, text: str, *, optional: bool = False,
                  skill: Skills = None) -> int:
        """Returns its number, for a hint's `after` and `until`."""
        what = re.sub(r"\bthing(\d+)", r"Thing \1", what)
        self.lines.append(f"Objective {what} {_quoted(text)}" + " Optional" * optional
                          + _term("Skill", skill))
        return sum(line.startswith("Objective") for line in self.lines)

    def hint(self, x: int, y: int, radius: int, text: str, *, after: int | None = None,
             until: int | None = None, skill: Skills = None) -> None:
        self.lines.append(f"Hint {x}, {y}, {radius} {_quoted(text)}"
                          + _term("After", after) + _term("Until", until)
                          + _term("Skill", skill))

    def thing(self, name: str, *settings: str) -> None:
        """Senses, Loot_Value or Patrol for that thing alone."""
        self.lines.append(re.sub(r"\bthing(\d+)", r"\1",
                                 f"Thing {name} {{ {'  '.join(settings)} }}"))

    def decorate(self, text: str) -> None:
        self.definitions.append(text)

    def file(self, path: str, data: bytes) -> None:
        """A file for the pk3, such as a sprite."""
        self.files[path] = data

    def as_decorate(self, map_name: str, *more: str) -> str:
        block = "".join(f"    {line}\n" for line in (*more, *self.lines))
        return "\n".join([*self.definitions, f"Mission {map_name}\n{{\n{block}}}\n"])

    # The briefing's sketch, in map units

    def label(self, x: float, y: float, text: str) -> None:
        self.labels.append((x, y, text))

    def mark(self, x: float, y: float, kind: str = "cross", text: str = "") -> None:
        if kind not in MARKS:
            raise ValueError(f"{kind!r} is not one of the marks {MARKS}")
        self.marks.append((x, y, kind, text))

    def arrow(self, *places: Place) -> None:
        self.arrows.append(places)

    def uncharted(self, shape: Sequence[Place]) -> None:
        """What the sketch leaves blank, with a question mark."""
        self.blanks.append(shape)

    def frame(self, west: float, south: float, east: float, north: float) -> None:
        """What the sketch shows; by default, all round the map's things."""
        self.bounds = (west, south, east, north)
