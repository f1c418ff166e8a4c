"""A sector, with what the lighting needs to know about it."""

from dataclasses import dataclass

from builder import Point, Sector
from builder.mapdata import NO_TEXTURE


@dataclass(eq=False)
class Zone(Sector):
    wall: str = NO_TEXTURE  # so that the tests find a wall that was forgotten
    outdoors: bool = False  # the moon casts shadows here
    # Extra light for a strip along a wall, too thin to stand in. It keeps the
    # architecture readable in a darkness that still hides the player.
    glow: int = 0
    # Zones that are alike become one sector. This keeps each lamp's pool apart, so
    # that it alone goes out with the lamp.
    lit_from: Point | None = None
