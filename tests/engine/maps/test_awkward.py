"""Generated awkward maps, under the sanitizers. AWKWARD_MAPS=500 plays more."""

import os

import pytest
from awkward import AwkwardMap
from harness import BUILD, WADS, Game


@pytest.mark.parametrize("seed", range(int(os.environ.get("AWKWARD_MAPS", 15))))
def test_monsters_hear_and_set_off_with_no_fault(tmp_path, seed):
    level = AwkwardMap(seed)
    game = Game(tmp_path, BUILD / "bin" / "earshot-sanitized")
    game.environment |= {"ASAN_OPTIONS": "detect_leaks=0:abort_on_error=1",
                         "UBSAN_OPTIONS": "print_stacktrace=1:abort_on_error=1"}
    run = game(level.scenario(), level=level.wad(), warp=1,
               files=[WADS / "stealth.pk3"]).ok()
    assert len(run.of("heard")) > 20
    assert run.of("mode", mode="investigate")
