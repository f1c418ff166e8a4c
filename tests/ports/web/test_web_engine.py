"""The browser's engine plays the very game that the native one does."""

import lzma
import re
import shlex

import pytest

from harness import ROOT, WADS
from harness.browser import IWAD, MODS, browser

SCENARIOS = sorted((ROOT / "wads" / "missions" / "scenarios").glob("*.scn"))
CAMPAIGN = ["stealth.pk3", "missions.pk3"]
CORPUS = ROOT / "tests" / "corpus" / "1" / "saves"


@pytest.fixture(scope="module")
def page(site):
    # No game runs in the playground until it is asked for.
    with browser(site) as opened:
        yield opened.open("#playground")


def compare(page, game, script, options, files=None):
    for name, content in (files or {}).items():
        game.write(name, content)
    native = game(script, files=[WADS / name for name in CAMPAIGN], args=options,
                  edition=None, checksums=True)
    ours = page.run("-iwad", IWAD, "-file", *(f"{MODS}/{name}" for name in CAMPAIGN),
                    *options, "-script", "test.scn", "-checksums", "-",
                    files={"test.scn": script, **(files or {})})
    assert ours["code"] == native.code, "\n".join(ours["err"])
    assert len(native.checksums) > 1, native.output
    assert ours["out"] == native.checksums
    return ours


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda path: path.stem)
def test_a_scenario_gives_the_native_checksums(page, game, scenario):
    script = scenario.read_text()
    options = re.search(r"^# options: (.*)", script, re.M)
    compare(page, game, script, shlex.split(options[1]) if options else [])


def test_a_native_save_goes_on_as_it_does_there(page, game):
    game("edition 2\nhold 40 forward fire\nsave made.dsg\n", warp=1,
         files=[WADS / name for name in CAMPAIGN]).ok()
    save = (game.folder / "made.dsg").read_bytes()
    compare(page, game, "edition 2\nload made.dsg\nhold 200 turnleft fire\n",
            ["-warp", "1"], {"made.dsg": save})


def test_a_save_of_the_first_edition_starts_the_engine_again(page, game):
    save = lzma.decompress((CORPUS / "night-freight-default.dsg.xz").read_bytes())
    sequel = (CORPUS / "night-freight-default.scn").read_text()
    script = "edition 2\nwait 5\n" + re.sub(r"(?m)^show .*", "", sequel)
    ours = compare(page, game, script, ["-warp", "1"], {"game.dsg": save})
    assert ours["code"] == 0
    assert any("starting again with edition 1" in line for line in ours["err"])


def test_the_solver_says_that_it_is_not_there(page):
    run = page.run("-iwad", IWAD, "-warp", 1, "-solve", "way.scn")
    assert run["code"] == 2 and "only on Linux" in run["err"][0]
