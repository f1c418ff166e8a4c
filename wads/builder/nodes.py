"""Nodes from zdbsp, for maps that should not rely on the engine's own builder."""

import subprocess
import tempfile
from pathlib import Path


def with_nodes(wad: bytes, *options: str, zdbsp: str = "zdbsp") -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        bare, built = Path(folder, "bare.wad"), Path(folder, "built.wad")
        bare.write_bytes(wad)
        subprocess.run([zdbsp, *options, "-o", built, bare], check=True,
                       capture_output=True)
        return built.read_bytes()
