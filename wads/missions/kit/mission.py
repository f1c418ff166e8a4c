"""A level with masonry, lamps, guards and hints."""

import math
from typing import Any

from builder import SKY, Level, MapData, Point, Sector, Shape, grow, rect
from builder.canvas import Canvas, Layer
from builder.geometry import Spot

from ..front.story import Story
from . import lighting
from .zone import Zone

EAVE = 12  # how far eaves overhang
PLINTH = 4  # how far plinths and dados stand out from their wall
PLINTH_HEIGHT = 32  # more than a step, so that nobody rides up on one

_RISE = 16
_RAILING_SUNK = 44  # MIDBARS3 at its full height would bar the player's view


class Mission(Level):
    def __init__(self, name: str, *, sky: int, moon: Spot) -> None:
        super().__init__(name)
        self.sky, self.moon = sky, moon
        self.story = Story()
        self.separate_pools = True
        # These things go last, so that guards keep their names in scenarios.
        self._markers = Level()
        self._lamps: list[lighting.Lamp] = []
        self._shadows: list[Layer] = []

    # Ground and masonry

    def sector(self, *shapes: Shape, **properties: Any) -> Sector:
        zone = Zone(**properties)
        for shape in shapes:
            self.paint(shape, zone)
        return zone

    def ground(self, shape: Shape, floor: int, flat: str, side: str, *,
               rim: int | None = None, **properties: Any) -> None:
        """Land or water under the open sky. Given a `rim`, that casts a shadow in."""
        self.sector(shape, **{
            "floor": floor, "floor_flat": flat, "ceiling": self.sky,
            "ceiling_flat": SKY, "light": lighting.MOONLIGHT, "outdoors": True,
            "lower": side, **properties})
        if rim is not None:
            self._shadows += lighting.moon_shadow(shape, rim, rim - floor, self.moon,
                                                  hollow=True)

    def horizon(self, shape: Shape, floor: int) -> None:
        """Where the world ends, and the sky comes down to this height."""
        self.sector(shape, floor=floor, ceiling=floor, ceiling_flat=SKY, wall="STONE2")

    def building(self, shape: Shape, top: int, wall: str, trim: str,
                 base: int = 0) -> None:
        """A solid building with a plinth and eaves, to carve rooms out of."""
        def outside(margin: int, **properties: Any) -> None:
            self.paint(grow(shape, margin), lambda sector: properties
                       if isinstance(sector, Zone) and sector.outdoors else {})

        outside(EAVE + 2, ceiling=top, ceiling_flat=SKY)
        outside(EAVE, ceiling=top - 16, ceiling_flat="CEIL5_1", upper=trim)
        outside(PLINTH, floor=base + PLINTH_HEIGHT, lower=trim, wall=wall, datum=base,
                glow=32)
        self.solid(shape)
        self._shadows += lighting.moon_shadow(shape, top, top - base, self.moon)

    def room(self, shape: Shape, floor: int, ceiling: int, *, trim: str,
             **properties: Any) -> None:
        """A room with a dado and a cornice."""
        self.sector(shape, floor=floor + PLINTH_HEIGHT, ceiling=ceiling - 16,
                    lower=trim, upper=trim, datum=floor, glow=32, **properties)
        self.sector(grow(shape, -PLINTH), floor=floor, ceiling=ceiling, datum=floor,
                    **properties)

    def block(self, shape: Shape, top: int, side: str, flat: str, *,
              base: int | None = None, **properties: Any) -> None:
        """Sets the floor to `top`. Given its `base`, the block casts a moon shadow."""
        self.alter(shape, floor=top, lower=side, floor_flat=flat, **properties)
        if base is not None:
            self._shadows += lighting.moon_shadow(shape, top, top - base, self.moon)

    def box(self, shape: Shape, top: int, side: str, flat: str, *,
            base: int | None = None, **properties: Any) -> None:
        """A block whose texture starts afresh at each corner."""
        self.block(shape, top, side, flat, base=base, **properties)
        self.outline(shape, lower=side, datum=top)

    def crate(self, x: int, y: int, high: int = 1, base: int = 0) -> None:
        """A stack of crates, 64 square, by its south-west corner."""
        side, flat = [("CRATE1", "CRATOP2"), ("CRATE2", "CRATOP1"),
                      ("CRATE3", "CRATOP1")][(x // 64 + 2 * (y // 64)) % 3]
        self.box(rect(x, y, x + 64, y + 64), base + 64 * high, side, flat, base=base)

    def beam(self, shape: Shape, underside: int, side: str, flat: str) -> None:
        self.alter(shape, ceiling=underside, upper=side, ceiling_flat=flat)

    def stairs(self, area: tuple[int, int, int, int], rising: int, bottom: int,
               top: int, side: str, flat: str, *, riser: str | None = None,
               headroom: int | None = None) -> None:
        """Steps across a rectangle, towards the angle `rising`; the last is `top`."""
        # Its corners, clockwise from the left end of the lowest step.
        corners = rect(*area)
        turn = (90 - rising) // 90
        left, far_left, _, right = (corners[(i + turn) % 4] for i in range(4))
        count = (top - bottom) // _RISE

        def edge(step: int) -> list[Point]:
            dx, dy = ((far_left[k] - left[k]) * step // count for k in (0, 1))
            return [(x + dx, y + dy) for x, y in (left, right)]

        for step in range(count):
            tread = edge(step) + edge(step + 1)[::-1]
            height = bottom + _RISE * (step + 1)
            self.block(tread, height, side, flat)
            if riser:
                self.line(*edge(step), lower=riser, datum=height)
            if headroom:
                self.alter(tread, ceiling=height + headroom)

    def fence(self, points: list[Point], texture: str = "MIDBARS1",
              foot: int | None = None) -> None:
        for a, b in zip(points, points[1:]):
            self.line(a, b, middle=texture, block=True, foot=foot)

    def railing(self, points: list[Point], floor: int) -> None:
        """Waist high, along the edge of a drop."""
        self.fence(points, "MIDBARS3", floor - _RAILING_SUNK)

    # Light

    def lamp(self, x: int, y: int, reach: int, *, floor: int = 0, peak: int = 224,
             thing: str | None = None, tag: int = 0) -> None:
        """A pool of light, in which a player is exposed out to `reach`."""
        place = (x, y) if self.separate_pools else None
        self._lamps.append(lighting.Lamp(x, y, floor + 56, reach, peak, tag, place))
        if thing:
            self.thing(thing, x, y)

    def ceiling_lamp(self, x: int, y: int, reach: int, *, floor: int, underside: int,
                     flat: str = "FLAT2", peak: int = 208) -> None:
        """A fitting in the flats' 64 grid, by its south-west corner."""
        fitting = rect(x, y, x + 64, y + 64)
        self.beam(fitting, underside, "METAL", flat)
        self.alter(fitting, light=peak + 16)
        self.lamp(x + 32, y + 32, reach, floor=floor, peak=peak)

    # Play

    def start(self, x: int, y: int, angle: int) -> None:
        """The player's start, and those of three friends."""
        self.player(x, y, angle)
        for number, (dx, dy) in enumerate(((40, 0), (0, -40), (40, -40)), 2):
            self._markers.player(x + dx, y + dy, angle, number)

    def patrol(self, kind: int | str, route: list[Point], *, turn: int | None = None,
               pauses: tuple[int, ...] = ()) -> None:
        """A guard who walks a loop, and waits at the points numbered in `pauses`.

        Given `turn`, an angle that faces no other point, he walks to and fro instead.
        """
        def bearing(a: Point, b: Point) -> int:
            return round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])))

        angles = [bearing(a, b) for a, b in zip(route, route[1:])]
        angles.append(bearing(route[-1], route[0]) if turn is None else turn)
        self.thing(kind, *route[0], angles[0])
        for i, (point, angle) in enumerate(zip(route, angles)):
            self._markers.thing("PatrolPoint", *point, angle, ambush=i in pauses)

    def marker(self, kind: int | str, x: int, y: int, angle: int = 0) -> None:
        """A thing that no scenario names."""
        self._markers.thing(kind, x, y, angle)

    def things(self, kind: int | str, *places: Point) -> None:
        for x, y in places:
            self.thing(kind, x, y)

    def hint(self, x: int, y: int, radius: int, text: str) -> None:
        self.story.hint(x, y, radius, text)

    def build(self) -> MapData:
        lit = Level(self.name)
        lit.raw, lit.marks = self.raw, self.marks
        borders = Canvas(self.layers, []).borders()
        lit.layers = [*self.layers, *self._shadows,
                      *lighting.pools(self._lamps, borders)]
        data = lit.build()
        data.things += self._markers.raw.things
        for sector in data.sectors:
            if isinstance(sector, Zone):
                sector.light = min(255, sector.light + sector.glow)
        data.sectors = lighting.breaker_order(data)
        return data
