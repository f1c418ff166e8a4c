"""Builds the parts of missions.pk3, and keeps each until its sources change."""

import dataclasses
import hashlib
import importlib
import json
import modulefinder
import tempfile
from pathlib import Path

from builder import nodes, read_pk3, write_pk3

from .kit import Mission

WADS = Path(__file__).parents[1]


def with_nodes(mission: Mission, zdbsp: str) -> bytes:
    # Extended nodes keep fractions, which the lamps' slanted edges need.
    return nodes.with_nodes(mission.wad(), "--extended", "--zero-reject", "--no-timing",
                            zdbsp=zdbsp)


def digest(module: str, *inputs: bytes) -> str:
    """Of the module, of all in wads/ that it imports, and of any inputs."""
    finder = modulefinder.ModuleFinder([str(WADS)])
    finder.import_hook(module)
    paths: list[str] = [vars(found)["__file__"] for found in finder.modules.values()]
    sources = [Path(path).read_bytes() for path in sorted(p for p in paths if p)]
    return hashlib.sha256(b"\0".join([*sources, *inputs])).hexdigest()[:16]


def keep(path: Path, files: dict[str, bytes]) -> None:
    # A build that is cut short must not leave half a part.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as partial:
        partial.write(write_pk3(files))
    Path(partial.name).replace(path)


def make(name: str, zdbsp: str, sox: str) -> dict[str, bytes]:
    """A part's module has build(), for a mission, or else files(sox)."""
    source = importlib.import_module(f"missions.{name}")
    if not hasattr(source, "build"):
        return dict(source.files(sox))
    mission = source.build()
    story = dataclasses.replace(mission.story, files={})
    return {**mission.story.files, "map.wad": with_nodes(mission, zdbsp),
            "story.json": json.dumps(dataclasses.asdict(story)).encode()}


def part(name: str, *, fresh: bool, folder: Path, zdbsp: str,
         sox: str) -> dict[str, bytes]:
    """Its files. Unless `fresh`, those that were last used will do."""
    last = folder / "parts" / f"{name}.zip"
    if fresh or not last.exists():
        key = digest(f"missions.{name}", Path(__file__).read_bytes())
        kept = folder / "cache" / f"{name}-{key}.zip"
        if not kept.exists():
            keep(kept, make(name, zdbsp, sox))
        last.write_bytes(kept.read_bytes())
    return read_pk3(last.read_bytes())
