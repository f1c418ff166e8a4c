"""successor.py FOLDER: copies the project, changed as a later release might be.

It is a new edition. It gains a word of each kind, each at the top of its table,
where it renumbers all the others. Its stealth mod is retuned, and its first
mission edited.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COPIED = ["CMakeLists.txt", "COPYING", "README.md", "cmake", "packaging", "patches",
          "scripts", "src", "wads"]

EDITION = 1 + max(int(path.name) for path in (ROOT / "wads/frozen").iterdir())
SINCE = f".since = {EDITION}"

# In each file, the text goes in before the first match.
ADDITIONS = {
    "src/base/edition.h": (r"(?<=define EDITION_LATEST )\d", f"{EDITION} // not "),
    "src/vocab/senses.h": (r"    HEARING_RANGE,", "    SMELL_RANGE,\n"),
    "src/vocab/senses.c": (
        r'    {\.name = "Hearing_Range"',
        '{.name = "Smell_Range", SMELL_RANGE, SET_HEARING, SENSE_INTEGER, "units",'
        f' 77, 0, 999, "New.", {SINCE}}},\n'),
    "src/vocab/acoustics.h": (r"    NOISE_EXPLOSION,", "    NOISE_SNEEZE,\n"),
    "src/vocab/acoustics.c": (
        r"    \[NOISE_FIST\] =",
        '[NOISE_SNEEZE] = {.name = "Sneeze", "loudness", 9, 100, "New.",'
        f' {SINCE}}},\n'),
    "src/vocab/flags.def": (r"^FLAG\(", f'FLAG(AARDVARK, "New.", {SINCE})\n'),
    "src/vocab/constants.def": (
        r"^CONSTANT\(", f"CONSTANT(AAPTR_AARDVARK, 3, FULL, {SINCE})\n"),
    "wads/stealth/decorate.txt": (r"(?<=Hearing_Range )\d", "1"),
    "wads/missions/night_freight.py": (
        r'^    m\.thing\("', '    m.thing("Candlestick", 736, 200)\n'),
}


def changed(name, data):
    if name not in ADDITIONS:
        return data
    pattern, addition = ADDITIONS[name]
    at = re.search(pattern.encode(), data, re.M)
    assert at, f"{name} no longer has {pattern}"
    return data[:at.start()] + addition.encode() + data[at.start():]


def write(folder):
    """Leaves the files that are the same untouched, so they are not rebuilt."""
    sources = {str(path.relative_to(ROOT)): path for top in COPIED
               for path in [ROOT / top, *(ROOT / top).rglob("*")]
               if path.is_file() and "__pycache__" not in path.parts}
    assert set(ADDITIONS) <= set(sources)
    for path in folder.rglob("*"):
        if path.is_file() and str(path.relative_to(folder)) not in sources:
            path.unlink()
    for name, source in sources.items():
        target, data = folder / name, changed(name, source.read_bytes())
        if not target.exists() or target.read_bytes() != data:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
            target.chmod(source.stat().st_mode)


if __name__ == "__main__":
    write(Path(sys.argv[1]))
