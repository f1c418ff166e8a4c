"""What the campaign says reads well, and fits the screen."""

import json
import re
import struct

import pytest

from builder import read_pk3, read_wad
from harness import FREEDOOM2, ROOT, WADS
from missions.front import campaign
from missions.front.story import Story

KEYS = set(re.findall(r'"(\{\w+\})"', (ROOT / "src/woof/view/keys.c").read_text()))


@pytest.fixture(scope="module")
def pack():
    return read_pk3((WADS / "missions.pk3").read_bytes())


@pytest.fixture(scope="module")
def missions(pack):
    wads = [dict(read_wad(pack[path])) for path in pack if path.endswith(".wad")]
    assert len(wads) == 5
    return wads


def test_a_key_is_known_and_follows_press_or_hold(missions):
    texts = [text for lumps in missions
             for text in re.findall(r'"(.*)"', lumps["DECORATE"].decode())]
    uses = [use for text in texts for use in re.findall(r"(\w*) ?(\{\w+\})", text)]
    assert uses and [(verb, key) for verb, key in uses
                     if verb.lower() not in ("press", "hold") or key not in KEYS] == []


def test_each_has_a_briefing_a_sketch_and_objectives_by_skill(missions):
    for lumps in missions:
        block = lumps["DECORATE"].decode()
        assert lumps[re.search(r'Picture "(\w+)"', block)[1]].startswith(b"\x89PNG")
        assert "Briefing" in block and re.search("Objective .* Skill", block)


def test_each_ending_fits_the_narrowest_screen(pack):
    font = dict(read_wad(FREEDOOM2.read_bytes()))

    def width(character):
        glyph = font.get(f"STCFN{ord(character.upper()):03}")
        return struct.unpack_from("<h", glyph)[0] if glyph else 4

    endings = re.findall(r'intertext = (".*?)\n}', pack["umapinfo.lmp"].decode(), re.S)
    assert len(endings) == 5
    for rows in (json.loads(f"[{ending}]") for ending in endings):
        assert [row for row in rows if 10 + sum(map(width, row)) > 320] == []


def test_an_ending_that_is_too_long_is_refused():
    with pytest.raises(ValueError, match="takes 19 lines"):
        campaign.ending(Story(epilogue=["Done."] * 10))
