"""What is cut into a wall: doorways, windows, lamps and switches."""

from dataclasses import dataclass, replace
from typing import Any

from builder import Point, Sector
from builder.level import DOOR_SPECIALS

from .mission import EAVE, PLINTH, PLINTH_HEIGHT, Mission

EAST, NORTH, WEST, SOUTH = 0, 90, 180, 270

_NORMALS = {EAST: (1, 0), NORTH: (0, 1), WEST: (-1, 0), SOUTH: (0, -1)}
_OPEN_ONCE = 0x3CAE  # Boom's door that stays open, for monsters too
_SHUTTER_WINCH, _SHUTTERS = 9303, 900  # as in lumps/decorate.txt
_KEY_TRIMS = {"blue": "DOORBLU", "yellow": "DOORYEL", "red": "DOORRED"}


@dataclass(frozen=True)
class Wall:
    """A spot on a wall, the way that the wall faces, and the floor at its foot.

    Heights given to the methods count from that floor.
    """

    mission: Mission
    x: int
    y: int
    facing: int
    floor: int = 0

    def point(self, along: int, out: int = 0) -> Point:
        """`along` counts to the right of someone who looks at the wall."""
        nx, ny = _NORMALS[self.facing]
        return self.x - ny * along + nx * out, self.y + nx * along + ny * out

    def moved(self, along: int, out: int = 0) -> "Wall":
        x, y = self.point(along, out)
        return replace(self, x=x, y=y)

    def area(self, width: int, near: int, far: int) -> list[Point]:
        half = width // 2
        return [self.point(-half, near), self.point(half, near),
                self.point(half, far), self.point(-half, far)]

    def span(self, width: int, out: int = 0) -> tuple[Point, Point]:
        return self.point(-width // 2, out), self.point(width // 2, out)

    def _cut_plinth(self, width: int, near: int, far: int, sill: int) -> None:
        def cut(sector: Sector) -> dict[str, Any]:
            return {"floor": min(sector.floor, self.floor + sill)}

        self.mission.paint(self.area(width, near, far), cut)

    def _carve(self, width: int, depth: int, sill: int, top: int,
               **properties: Any) -> None:
        self.mission.sector(self.area(width, 0, -depth), **{
            "floor": self.floor + sill, "ceiling": self.floor + top, "light": 128,
            "floor_flat": "FLAT1", "ceiling_flat": "FLAT1", "datum": self.floor,
            **properties})

    def opening(self, width: int, top: int, jamb: str, *, sill: int = 0,
                depth: int = 32, bars: str | None = None, **properties: Any) -> None:
        """A doorway or a window, right through the wall."""
        self._cut_plinth(width, PLINTH, -depth - PLINTH, sill)
        self._carve(width, depth, sill, top, wall=jamb, **properties)
        if sill < PLINTH_HEIGHT:  # people pass here: keep only a hairline of glow
            for near, far in ((PLINTH, 1), (-depth - 1, -depth - PLINTH)):
                self.mission.alter(self.area(width, near, far), glow=0)
        if bars:
            self.mission.fence(list(self.span(width, -depth // 2)), bars)

    def arch(self, width: int, top: int, jamb: str, *, depth: int = 32,
             **properties: Any) -> None:
        """An opening with a rounded head."""
        self.opening(width, top - 32, jamb, depth=depth, **properties)
        for inset, drop in ((4, 20), (12, 10), (24, 4), (40, 0)):
            self.mission.alter(self.area(width - 2 * inset, 0, -depth),
                               ceiling=self.floor + top - drop)

    def door(self, width: int, top: int, texture: str, jamb: str, *, depth: int = 32,
             key: str | None = None, flat: str = "FLAT1", light: int = 144,
             stays_open: bool = False) -> None:
        self.opening(width, top, _KEY_TRIMS[key] if key else jamb, depth=depth,
                     floor_flat=flat, ceiling_flat=flat, light=light)
        leaf = self.area(width, 4 - depth // 2, -4 - depth // 2)
        special = _OPEN_ONCE if stays_open else DOOR_SPECIALS[key]
        self.mission.door(leaf, line_special=special, texture=texture,
                          floor=self.floor, floor_flat=flat, ceiling_flat=flat,
                          light=light)

    def shutter(self, width: int, top: int, *, depth: int = 32,
                light: int = 176) -> None:
        """A doorway that an alarm shuts. It needs 48 units of wall to each side."""
        self.opening(width, top, "DOORSTOP", depth=depth, floor_flat="STEP1",
                     ceiling_flat="FLAT23", light=light)
        leaf = self.area(width, 4 - depth // 2, -4 - depth // 2)
        self.mission.sector(leaf, floor=self.floor, ceiling=self.floor + top - 4,
                            floor_flat="FLAT23", ceiling_flat="FLAT23", light=light,
                            wall="DOORTRAK", upper="SPCDOOR1", tag=_SHUTTERS,
                            moves=True)
        self.mission.outline(leaf, upper="SPCDOOR1")
        self.mission.marker(_SHUTTER_WINCH, *self.point(0, -depth // 2))
        for side in (-1, 1):
            self.moved(side * (width // 2 + 24)).niche(
                16, 56, 88, "REDWALL", light=255, depth=4)

    def niche(self, width: int, sill: int, top: int, texture: str, *,
              jamb: str = "METAL", depth: int = 8, light: int = 144,
              special: int = 0, line_tag: int = 0, shift: Point = (0, 0),
              **properties: Any) -> None:
        """A recess that shows a texture, from `shift` into it."""
        self._cut_plinth(width, PLINTH, 0, sill)
        self._carve(width, depth, sill, top, wall=jamb, light=light, **properties)
        self.mission.line(*self.span(width, -depth), texture=texture,
                          x_offset=shift[0], datum=self.floor + top + shift[1],
                          special=special, tag=line_tag)

    def window(self, sill: int, *, lit: bool = False, high: int = 64) -> None:
        """A barred window of a room that cannot be entered."""
        self.niche(48, sill, sill + high, "TANROCK8" if lit else "COMPSPAN",
                   light=255 if lit else 128, depth=12)
        self.mission.line(*self.span(48, -4), middle="MIDBARS1", x_offset=8)

    def floodlight(self, sill: int, reach: int, *, out: int = 48, tag: int = 0) -> None:
        self.niche(32, sill, sill + 16, "LITE3", light=255, depth=4, tag=tag,
                   floor_flat="FLAT23", ceiling_flat="FLAT23")
        self.mission.lamp(*self.point(0, out), reach, floor=self.floor, tag=tag)

    def sconce(self, reach: int, texture: str = "BRICKLIT") -> None:
        self.niche(48, 40, 120, texture, light=224, shift=(8, 8), jamb="BRICK1",
                   floor_flat="FLOOR7_1", ceiling_flat="FLOOR7_1")
        self.mission.lamp(*self.point(0, 24), reach, floor=self.floor, peak=208)

    def sign(self, texture: str, width: int, foot: int) -> None:
        """Hangs a texture just off the wall, where it can be above a doorway."""
        self.mission.line(*self.span(width, 1), middle=texture, foot=self.floor + foot)

    def exit_sign(self, foot: int) -> None:
        self.sign("EXITSIGN", 32, foot)

    def gable(self, width: int, steps: int, rise: int = 16) -> None:
        """Steps the roofline up to a peak; one step makes a chimney."""
        for i in range(steps):
            self.mission.paint(self.area(width - width * i // steps, EAVE + 2, 0),
                               lambda sector: {"ceiling": sector.ceiling + rise})

    def pilaster(self, texture: str, width: int = 32) -> None:
        self.mission.solid(self.area(width, 8, 0), texture)
