"""Masonry and furniture that recur."""

from typing import Any

from builder import SKY, Point, Sector, Shape, circle, grow, rect

from ..kit import Mission, Wall
from ..kit.mission import EAVE
from ..kit.zone import Zone

Area = tuple[int, int, int, int]


def moonlit(m: Mission, shape: Shape) -> None:
    """Lets the sides of what is then built there be seen from afar."""
    m.alter(grow(shape, 2), glow=32)


def tower(m: Mission, area: Area, top: int, wall: str, trim: str,
          base: int = 0) -> None:
    """A building with no plinth, for ground that is not level."""
    def roof(margin: int, **properties: Any) -> None:
        def change(sector: Sector) -> dict[str, Any]:
            return properties if isinstance(sector, Zone) and sector.outdoors else {}
        m.paint(grow(rect(*area), margin), change)

    moonlit(m, rect(*area))
    m.block(rect(*area), top, wall, "FLAT1", base=base)  # for its shadow
    roof(EAVE + 2, ceiling=top, ceiling_flat=SKY)
    roof(EAVE, ceiling=top - 24, ceiling_flat="CEIL5_1", upper=trim, wall=wall)
    m.solid(rect(*area), wall, 0)


def yard_wall(m: Mission, area: Area, side: str, top: int = 128,
              pier: str = "STONE4") -> None:
    """With a pier at each end, and about every 320 units between."""
    x0, y0, x1, y1 = area
    moonlit(m, rect(*area))
    m.block(rect(*area), top, side, "FLAT1", base=0)
    count = max(1, max(x1 - x0, y1 - y0) // 320)
    for i in range(count + 1):
        m.block(circle(x0 + 16 + (x1 - x0 - 32) * i // count,
                       y0 + 16 + (y1 - y0 - 32) * i // count, 20, 4),
                top + 24, pier, "FLAT1")


def table(m: Mission, area: Area, floor: int = 0, flat: str = "CEIL1_1") -> None:
    m.block(rect(*area), floor + 32, "WOOD12", flat)


def pillar(m: Mission, x: int, y: int, texture: str, foot: str, floor: int = 0) -> None:
    m.block(circle(x, y, 28, 4), floor + 32, foot, "FLAT1")
    m.solid(circle(x, y, 20, 4), texture)


def picture(wall: Wall, texture: str, light: int = 176) -> None:
    """A panel, 64 by 128, that is let into a wall."""
    wall.niche(64, 32, 160, texture, light=light, depth=4, jamb="WOOD9")


def hearth(wall: Wall, reach: int) -> None:
    wall.niche(96, 28, 80, "FIREWALL", jamb="BRICK11", depth=20, light=255,
               shift=(0, 48), floor_flat="RROCK02", ceiling_flat="CEIL5_1")
    for along in (-56, 56):
        wall.moved(along).pilaster("BRICK11", 16)
    wall.mission.lamp(*wall.point(0, 16), reach, floor=wall.floor)


def crates(m: Mission, *stacks: tuple[int, int, int], base: int = 0) -> None:
    for x, y, high in stacks:
        m.crate(x, y, high, base)


def strew(m: Mission, *items: tuple[int | str, Point]) -> None:
    for kind, place in items:
        m.thing(kind, *place)
