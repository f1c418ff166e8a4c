"""The last mission's map is whole, before its floors move and after."""

import survey
from builder import MapData, read_wad
from harness import FREEDOOM2, WADS
from missions import finale
from missions.finale.wheel import Tidal


def test_it_is_closed_and_has_every_texture_at_high_and_low_water():
    level = MapData.read(read_wad((WADS / "finale.wad").read_bytes()), "MAP05")
    art = read_wad(FREEDOOM2.read_bytes())
    assert survey.loose_ends(level) == []
    assert {name for _, _, side, _ in survey.sides(level)
            for name in (side.upper, side.middle, side.lower)
            } - survey.texture_names(art) == {"-"}
    assert list(survey.missing_textures(level)) == []

    travels = {layer.paint.tag: layer.paint.travel for layer in finale.build().layers
               if isinstance(layer.paint, Tidal)}
    assert travels
    for sector in level.sectors:
        sector.floor += travels.get(sector.tag, 0)
    assert list(survey.missing_textures(level)) == []
