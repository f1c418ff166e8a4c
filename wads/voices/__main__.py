"""Makes the sounds and their SNDINFO: python3 -m voices LINES OUTPUT.zip"""

import argparse
import tempfile
from pathlib import Path

from builder import write_pk3

from . import speech, steps
from .studio import Studio


def make(studio: Studio, decorate: str) -> dict[str, bytes]:
    """The files, by their paths in the mod."""
    sounds = speech.record(studio, decorate)
    sndinfo = []
    for name, takes in steps.record(studio).items():
        choices = {f"{name}{i}": take for i, take in enumerate(takes, 1)}
        sndinfo.append(f"$random {name} {{ {' '.join(choices)} }}")
        sounds.update(choices)

    files = {}
    for name, sound in sounds.items():
        # A file is a lump too, so its name must be no other mod's.
        folder, _, file = name.rpartition("/")
        path = f"sounds/{folder}/es_{file}.wav"
        files[path] = sound
        sndinfo.append(f"{name} {path}")
    return {**files, "sndinfo.txt": "".join(f"{line}\n" for line in sndinfo).encode()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Make stealth.pk3's sounds.")
    parser.add_argument("lines", type=Path, help="the DECORATE file with the barks")
    parser.add_argument("output", type=Path)
    parser.add_argument("--espeak", default="espeak-ng")
    parser.add_argument("--sox", default="sox")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(args.espeak, args.sox, Path(folder))
        files = make(studio, args.lines.read_text(encoding="utf-8"))
    args.output.write_bytes(write_pk3(files))


if __name__ == "__main__":
    main()
