"""The sprites and sounds of lumps/decorate.cast, made as the kit's are."""

import tempfile
from pathlib import Path

from kit.render import patch
from voices.studio import Studio

from . import sounds, sprites


def files(sox: str) -> dict[str, bytes]:
    made = {f"sprites/{name}.lmp": patch(pixels) for name, pixels in sprites.frames()}
    sndinfo = ""
    with tempfile.TemporaryDirectory() as folder:
        for name, sound in sounds.record(Studio("espeak-ng", sox, Path(folder))):
            # A file is a lump too, so its name must be no other mod's.
            path = f"sounds/cast/ec{name}.wav"
            made[path] = sound
            sndinfo += f"cast/{name} {path}\n"
    return {**made, "sndinfo.cast": sndinfo.encode()}
