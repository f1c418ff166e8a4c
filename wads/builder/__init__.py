"""Builds Doom levels, WADs and pk3s, with the standard library alone."""

from .archive import Lump, read_pk3, read_wad, write_pk3, write_wad
from .geometry import Point, Shape, circle, grow, rect
from .level import Level
from .mapdata import SKY, Line, LineFlag, MapData, Sector, Side, Thing
from .things import THINGS

__all__ = [
    "SKY", "THINGS", "Level", "Line", "LineFlag", "Lump", "MapData", "Point", "Sector",
    "Shape", "Side", "Thing", "circle", "grow", "read_pk3", "read_wad",
    "rect", "write_pk3", "write_wad",
]
