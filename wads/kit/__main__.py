"""Makes the kit's sprites, sounds and SNDINFO: python3 -m kit OUTPUT.zip"""

import argparse
import tempfile
from pathlib import Path

from builder import write_pk3
from voices.studio import Studio

from . import sounds, sprites
from .render import patch


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the kit's sprites and sounds.")
    parser.add_argument("output", type=Path)
    parser.add_argument("--sox", default="sox")
    args = parser.parse_args()
    files = {f"sprites/{name}.lmp": patch(pixels) for name, pixels in sprites.frames()}
    sndinfo = ""
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio("espeak-ng", args.sox, Path(folder))
        for name, sound in sounds.record(studio).items():
            # A file is a lump too, so its name must be no other mod's.
            path = f"sounds/kit/ek{name}.wav"
            files[path] = sound
            sndinfo += f"kit/{name} {path}\n"
    args.output.write_bytes(write_pk3({**files, "sndinfo.kit": sndinfo}))


if __name__ == "__main__":
    main()
