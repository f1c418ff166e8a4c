"""Builds the missions: python3 -m missions FOLDER [PART...]"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from builder import read_wad, write_pk3
from builder.pack import mod_files

from . import parts
from .siren import siren

HERE = Path(__file__).parent
MISSIONS = ["night_freight", "directors_house", "dead_air", "heist", "finale"]
ART = ["art", "front.menus"]


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Write missions.pk3, and each mission as a WAD.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", metavar="part",
                        help="build only these, and pack the rest as last built: "
                        + ", ".join(MISSIONS + ART))
    parser.add_argument("--zdbsp", default="zdbsp", help="the node builder's path")
    parser.add_argument("--sox", default="sox", help="the sound tool's path")
    args = parser.parse_args()
    for name in set(args.parts) - {*MISSIONS, *ART}:
        parser.error(f"there is no part {name}; try --help")
    for inner in ("parts", "cache"):
        (args.folder / inner).mkdir(parents=True, exist_ok=True)

    with ProcessPoolExecutor() as pool:
        jobs = {name: pool.submit(parts.part, name, folder=args.folder, sox=args.sox,
                                  zdbsp=args.zdbsp, is_last=name == MISSIONS[-1],
                                  fresh=not args.parts or name in args.parts)
                for name in MISSIONS + ART}
    files = {**mod_files(HERE / "lumps"), "sounds/dssiren.lmp": siren()}
    for job in jobs.values():
        files |= job.result()
    # In one lump, as the menu lists the missions in the order in which it reads them.
    files["umapinfo.lmp"] = b"".join(jobs[name].result()["umapinfo.lmp"]
                                     for name in MISSIONS)
    for title in (name.replace("_", "-") for name in MISSIONS):
        wad = files[f"{title}.wad"]
        sketch, = (data for lump, data in read_wad(wad) if lump.startswith("SKETCH"))
        (args.folder / f"{title}.wad").write_bytes(wad)
        (args.folder / f"{title}-sketch.png").write_bytes(sketch)
    (args.folder / "missions.pk3").write_bytes(write_pk3(files))


if __name__ == "__main__":
    main()
