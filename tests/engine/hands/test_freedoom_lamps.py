"""Every lamp of Freedoom's maps, doused and lit again; see tests/trials."""

import json

from harness import BUILD, FREEDOOM1, FREEDOOM2, Game

LAMPS = """
EXTEND ACTOR TechLamp, TechLamp2, Column, Candlestick, Candelabra, BurningBarrel,
    HeadCandles, BlueTorch, GreenTorch, RedTorch, ShortBlueTorch, ShortGreenTorch,
    ShortRedTorch
{
    Light_Emit 96, 192
}
"""


def test_relighting_restores_every_sector(tmp_path, record_property):
    game = Game(tmp_path, BUILD / "bin" / "earshot-trials")
    game.environment["TRIAL"] = "lamps"
    maps = [json.loads(line) for iwad in (FREEDOOM1, FREEDOOM2)
            for line in game.run(iwad=iwad, decorate=LAMPS).ok().output.splitlines()
            if line.startswith("{")]
    total = {key: sum(one[key] for one in maps) for key in maps[0] if key != "map"}
    record_property("totals", total)
    assert len(maps) == 68
    assert [one for one in maps if one["wrong"]] == []
    assert total["dimmer_lamps"] > total["lamps"] * 0.9 > 1000
    assert total["switched"] > 0 and total["changing"] > 1000
