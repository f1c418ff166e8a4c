"""Runs the built engine for the tests."""

from .game import Game, Run
from .paths import BUILD, ENGINE, FREEDOOM1, FREEDOOM2, ROOT, STOCK, WADS

__all__ = ["BUILD", "ENGINE", "FREEDOOM1", "FREEDOOM2", "ROOT", "STOCK", "WADS",
           "Game", "Run"]
