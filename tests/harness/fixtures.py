"""Writes the save and demo that later versions must still read.

Each folder in tests/fixtures is complete, and is named for its formats' versions.
"""

import json
import shutil
import struct
import tempfile

from .game import Game
from .paths import FIXTURES
from .savefile import Save
from .worlds import GUARDS, yard

DEMO = "fire\nwait 60\nwalk 400 96\nwalk 400 850\nhold 60 fire turnleft\nwait 200"
BEFORE_SAVE = "spawn pet Demon 2500 480 90\nfire\nwait 150\nsave game.dsg"
AFTER_LOAD = "load game.dsg\nshow all\nwait 200\nshow all"

# What a later version may not change. It may add fields, and reword `why`.
KEPT = "tic who class x y z angle health mode belief".split()


def files(folder):
    return [folder / "yard.wad", folder / GUARDS.name]


def outcome(game, folder):
    """What the folder's save and demo give in this build."""
    shutil.copy(folder / "game.dsg", game.folder)
    shows = game(AFTER_LOAD, files=files(folder)).ok().of("show")
    sums = game.play(folder / "demo.lmp", files=files(folder)).ok().checksums
    return {"save": [" ".join(str(show[key]) for key in KEPT) for show in shows],
            "demo": [line.rsplit(" ", 1)[0] for line in sums[::35]]}


def write():
    with tempfile.TemporaryDirectory() as scratch:
        game = Game(scratch)
        game.write("yard.wad", yard().wad())
        shutil.copy(GUARDS, game.folder)
        names = [path.name for path in files(game.folder)]
        game(BEFORE_SAVE, files=names).ok()
        game(DEMO, files=names, args=["-record", "demo"]).ok()

        # The footer holds this machine's command line, and playback ignores it.
        demo = (game.folder / "demo.lmp").read_bytes()
        game.write("demo.lmp", demo[:demo.rindex(b"\x80PWAD") + 1])
        rules, = struct.unpack_from("<I", demo, 8)
        version = Save.read(game.folder / "game.dsg").version

        folder = FIXTURES / f"save{version}-rules{rules}"
        folder.mkdir(exist_ok=True)
        for name in [*names, "game.dsg", "demo.lmp"]:
            shutil.copy(game.folder / name, folder)
        text = json.dumps(outcome(game, folder), indent=1)
        (folder / "outcome.json").write_text(text + "\n")
        print(f"Wrote {folder}")


if __name__ == "__main__":
    write()
