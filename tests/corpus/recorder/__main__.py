"""Writes tests/corpus/N and wads/frozen/N from the present build."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from harness.paths import BUILD, ROOT

from .. import seal
from ..replay import Programs
from . import drills, keep, plays, scenarios
from .studio import Studio


def main():
    parser = argparse.ArgumentParser("record-corpus", description=__doc__)
    parser.add_argument("edition", type=int)
    edition = parser.parse_args().edition
    corpus, frozen = (ROOT / folder for folder in seal.folders(edition)[:2])
    for folder in (corpus, frozen):
        if folder.exists():
            sys.exit(f"error: {folder.relative_to(ROOT)} exists, and a released "
                     "edition never changes.")

    # Nothing lands in the tree until all of it has been made and replayed.
    programs = Programs.built(BUILD)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(programs, Path(scratch), edition)
        for part in (plays, keep, drills, scenarios):
            part.record(studio)
        studio.write_manifest()
        shutil.copytree(studio.folder, corpus)
    frozen.mkdir(parents=True)
    for path in [*programs.mods.glob("*.pk3"), programs.mods / "yard.wad"]:
        shutil.copy(path, frozen)

    path = seal.seal_path(edition)
    path.write_text("".join(f"{line}\n" for line in seal.listing(edition)))
    print(f"Recorded {len(studio.entries)} entries. Add this to SEALS in "
          f'tests/corpus/test_corpus.py:\n    {edition}: "{seal.digest(path)}",')


main()
