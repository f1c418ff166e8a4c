"""What the missions are made of: buildings, fittings, light and guards."""

from .mission import Mission
from .rock import rough
from .wall import EAST, NORTH, SOUTH, WEST, Wall

__all__ = ["EAST", "NORTH", "SOUTH", "WEST", "Mission", "Wall", "rough"]
