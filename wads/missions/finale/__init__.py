"""MAP05: a dam, and the works and the prison below it. It uses everything.

The tailrace runs south from the turbine hall to the river, and parts the foundry
in the west from the Governor's house in the east. The key is in the house, the
wheel on the dam and the engineer in the prison. Turning the wheel shuts both ways
in and drains the tailrace, which is the way out.
"""

from ..kit import Mission
from . import (dam, foundry, garrison, gorge, guards, house, prison, story, tailrace,
               turbines, wheel)


def build() -> Mission:
    m = Mission("MAP05", sky=1088, moon=(0.375, 0.3125))
    guards.post(m)  # first, so that they keep their names in scenarios
    for part in (gorge, tailrace, garrison, dam, foundry, house, turbines, prison):
        part.paint(m)
    wheel.define(m)
    story.tell(m)
    return m
