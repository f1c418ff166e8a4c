"""Makes a built map one of the game's missions: its menu entry, briefing and ending."""

import json
from collections.abc import Mapping

from builder import MapData, read_wad, write_wad

from .menus import GOLD, word
from .sketch import Sketch
from .story import Story

# What the engine's screen of text holds, in pixels and in lines.
ENDING_WIDTH = 308
ENDING_ROWS = 17


def text_width(text: str) -> int:
    """In Freedoom's font, which is wider than Doom's."""
    return sum(5 if character in " iI.,:;'!" else 9 for character in text)


def ending(story: Story) -> list[str]:
    rows: list[str] = []
    for paragraph in story.epilogue:
        rows += ["", ""] if rows else [""]
        for piece in paragraph.split():
            longer = f"{rows[-1]} {piece}".strip()
            rows[-1:] = ([longer] if text_width(longer) <= ENDING_WIDTH
                         else [rows[-1], piece])
    if len(rows) > ENDING_ROWS:
        raise ValueError(f"the ending of {story.title} takes {len(rows)} lines, and "
                         f"the screen has {ENDING_ROWS}")
    return rows


def umapinfo(number: int, story: Story, last: bool) -> str:
    onward = {"endpic": "ENDPIC"} if last else {"next": f"MAP{number + 1:02}"}
    settings = {"levelname": story.title, "label": f"Mission {number}",
                "levelpic": f"LEVEL{number}", **story.settings, **onward,
                "interbackdrop": "INTERPIC"}
    lines = [f"{key} = {json.dumps(value)}" for key, value in settings.items()]
    lines.append(f'episode = "M_MISS{number}", {json.dumps(story.title)}, "{number}"')
    lines.append("intertext = " + (",\n        ".join(map(json.dumps, ending(story)))
                                   or "clear"))
    body = "".join(f"    {line}\n" for line in lines)
    return f"map MAP{number:02}\n{{\n{body}}}\n"


def mission_files(title: str, part: Mapping[str, bytes],
                  last: bool) -> dict[str, bytes]:
    """A mission's WAD, whole, and the files that it brings."""
    story, lumps = Story(**json.loads(part["story.json"])), read_wad(part["map.wad"])
    name = lumps[0][0]
    number = int(name[3:])
    block = story.as_decorate(name, f'Picture "SKETCH{number}"',
                              *["Locked"] * (number > 1))
    files = {path: data for path, data in part.items()
             if path not in ("map.wad", "story.json")}
    files["umapinfo.lmp"] = umapinfo(number, story, last).encode()
    files[f"{title}.wad"] = write_wad([
        *lumps, ("DECORATE", block),
        (f"SKETCH{number}", Sketch(MapData.read(lumps, name), story).png()),
        (f"M_MISS{number}", word(story.title)),
        (f"LEVEL{number}", word(story.title, GOLD))])
    return files
