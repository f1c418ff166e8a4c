"""Builds the missions: python3 -m missions FOLDER"""

import argparse
from pathlib import Path

from builder import nodes, write_pk3
from builder.pack import mod_files

from . import dead_air, directors_house, night_freight
from .kit import Mission
from .siren import siren

HERE = Path(__file__).parent
SOURCES = {"night-freight": night_freight, "directors-house": directors_house,
           "dead-air": dead_air}


def with_nodes(mission: Mission, zdbsp: str) -> bytes:
    # Extended nodes keep fractions, which the lamps' slanted edges need.
    return nodes.with_nodes(mission.wad(), "--extended", "--zero-reject", "--no-timing",
                            zdbsp=zdbsp)


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Write missions.pk3, and each mission as a WAD.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--zdbsp", default="zdbsp", help="the node builder's path")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)

    files = mod_files(HERE / "lumps")
    files["sounds/dssiren.lmp"] = siren()
    hints = []
    for name, source in SOURCES.items():
        mission = source.build()
        mission.lump("UMAPINFO", (HERE / "umapinfo" / f"{name}.txt").read_bytes())
        files[f"{name}.wad"] = with_nodes(mission, args.zdbsp)
        (args.folder / f"{name}.wad").write_bytes(files[f"{name}.wad"])
        hints += mission.hints
    files["hints.lmp"] = "".join(f"{hint}\n" for hint in hints).encode()
    (args.folder / "missions.pk3").write_bytes(write_pk3(files))


if __name__ == "__main__":
    main()
