"""Joins built missions into a game: their order, briefings and endings."""

import json
import textwrap
from collections.abc import Mapping
from pathlib import Path

from builder import read_wad, write_wad

from .story import Story

OLD_CARDS = Path(__file__).parents[1] / "umapinfo"

# What the engine's screen of text holds.
ENDING_COLUMNS = 39
ENDING_ROWS = 16


def story_of(part: Mapping[str, bytes]) -> Story:
    return Story(**json.loads(part["story.json"]))


def ending(story: Story) -> str:
    text = "\n\n".join(textwrap.fill(one, ENDING_COLUMNS) for one in story.epilogue)
    return ",\n        ".join(map(json.dumps, text.splitlines())) or "clear"


def umapinfo(name: str, story: Story, last: bool) -> str:
    number = int(name[3:])
    onward = {"endpic": "CREDIT"} if last else {"next": f"MAP{number + 1:02}"}
    settings = {"levelname": story.title, "label": f"Mission {number}",
                **story.settings, **onward, "interbackdrop": "CEIL5_1"}
    lines = "".join(f"    {key} = {json.dumps(value)}\n"
                    for key, value in settings.items())
    return f"map {name}\n{{\n{lines}    intertext =\n        {ending(story)}\n}}\n"


def mission_files(title: str, part: Mapping[str, bytes],
                  last: bool) -> dict[str, bytes]:
    """A mission's WAD, whole, and the files that it brings."""
    story, lumps = story_of(part), read_wad(part["map.wad"])
    name = lumps[0][0]
    card = (umapinfo(name, story, last) if story.title
            else (OLD_CARDS / f"{title}.txt").read_text())
    files = {path: data for path, data in part.items()
             if path not in ("map.wad", "story.json")}
    files[f"{title}.wad"] = write_wad(
        [*lumps, ("UMAPINFO", card), ("DECORATE", story.as_decorate(name))])
    return files
