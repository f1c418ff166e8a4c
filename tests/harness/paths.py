"""Where the build and the game data are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
BUILD = Path(os.environ.get("EARSHOT_BUILD", ROOT / "build")).resolve()
ENGINE = BUILD / "bin" / "earshot"
STOCK = BUILD / "stock" / "src" / "woof"
WADS = BUILD / "wads"

IWADS = Path(os.environ.get("DOOMWADDIR", "/usr/share/games/doom"))
FREEDOOM1 = IWADS / "freedoom1.wad"
FREEDOOM2 = IWADS / "freedoom2.wad"
