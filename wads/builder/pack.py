"""Packs a mod's folder: python3 -m builder.pack FOLDER OUTPUT.pk3 [ZIP...]"""

import argparse
from pathlib import Path

from .archive import read_pk3, write_pk3


def mod_files(folder: Path) -> dict[str, bytes]:
    """The files that the engine should get, by path: all but the scenarios."""
    files = {}
    for path in folder.rglob("*"):
        inner = path.relative_to(folder)
        left_out = path.suffix in (".scn", ".scenario") or any(
            part == "scenarios" or part.startswith(".") for part in inner.parts)
        if path.is_file() and not left_out:
            files[inner.as_posix()] = path.read_bytes()
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description="Pack a mod's folder as a pk3.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("extras", type=Path, nargs="*", help="zips of more files")
    args = parser.parse_args()
    if not args.folder.is_dir():
        parser.error(f"{args.folder} is not a folder")
    args.output.parent.mkdir(parents=True, exist_ok=True)
    files = mod_files(args.folder)
    for extra in args.extras:
        files.update(read_pk3(extra.read_bytes()))
    args.output.write_bytes(write_pk3(files))


if __name__ == "__main__":
    main()
