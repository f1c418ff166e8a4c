"""The kit's valuables."""

from builder import Level, rect
from harness import WADS

VALUES = (10, 25, 25, 40, 30, 60, 75, 100, 125, 150, 500, 0)


def test_each_is_picked_up_for_its_value(game):
    level = Level()
    level.sector(rect(0, 0, 1408, 128))
    level.player(32, 64)
    script, total = "", 0
    for i, value in enumerate(VALUES):
        name = level.thing(9350 + i, 128 + 96 * i, 64)
        total += value
        script += (f"walk {128 + 96 * i} 64\nexpect {name} exists == false\n"
                   f"expect map loot == {total}\n")
    game(script, level=level, files=[WADS / "stealth.pk3"]).ok()
