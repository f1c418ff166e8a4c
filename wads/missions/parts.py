"""Builds the parts of missions.pk3, and keeps each until its sources change."""

import dataclasses
import hashlib
import importlib
import json
import modulefinder
import tempfile
from collections.abc import Callable
from pathlib import Path

from builder import nodes, read_pk3, write_pk3

from .front import campaign
from .kit import Mission

Files = dict[str, bytes]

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


def kept(folder: Path, name: str, key: str, make: Callable[[], Files]) -> Files:
    path = folder / "cache" / f"{name}-{key}.zip"
    if not path.exists():
        data = write_pk3(make())
        # A build that is cut short must not leave half a part.
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as partial:
            partial.write(data)
        Path(partial.name).replace(path)
    return read_pk3(path.read_bytes())


def make(name: str, zdbsp: str, sox: str) -> Files:
    """A part's module has build(), for a mission, or else files(sox)."""
    source = importlib.import_module(f"missions.{name}")
    if not hasattr(source, "build"):
        return dict(source.files(sox))
    mission = source.build()
    story = dataclasses.replace(mission.story, files={})
    return {**mission.story.files, "map.wad": with_nodes(mission, zdbsp),
            "story.json": json.dumps(dataclasses.asdict(story)).encode()}


def part(name: str, *, fresh: bool, is_last: bool, folder: Path, zdbsp: str,
         sox: str) -> Files:
    """Its files. Unless `fresh`, those that were last used will do."""
    used = folder / "parts" / f"{name}.zip"
    if not fresh and used.exists():
        return read_pk3(used.read_bytes())
    key = digest(f"missions.{name}", Path(__file__).read_bytes())
    files = made = kept(folder, name, key, lambda: make(name, zdbsp, sox))
    if "map.wad" in made:
        key = digest(campaign.__name__, key.encode(), bytes([is_last]))
        files = kept(folder, f"{name}-whole", key, lambda: campaign.mission_files(
            name.replace("_", "-"), made, is_last))
    used.write_bytes(write_pk3(files))
    return files
