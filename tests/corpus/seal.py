"""The list of an edition's released files, in the format of sha256sum."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Released before there was a corpus.
_FIXTURES = {1: ["tests/fixtures/save1-rules1"]}


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def seal_path(edition, root=ROOT):
    return root / f"tests/corpus/{edition}/SHA256SUMS"


def folders(edition):
    return [f"tests/corpus/{edition}", f"wads/frozen/{edition}",
            *_FIXTURES.get(edition, [])]


def listing(edition, root=ROOT):
    """A line for each file that is there now."""
    names = sorted(path.relative_to(root).as_posix() for folder in folders(edition)
                   for path in (root / folder).rglob("*")
                   if path.is_file() and path != seal_path(edition, root))
    return [f"{digest(root / name)}  {name}" for name in names]


def broken(edition, root=ROOT):
    """The files that have changed, gone or been added since the release."""
    sealed = seal_path(edition, root).read_text().splitlines()
    return sorted({line.split("  ", 1)[1]
                   for line in set(sealed) ^ set(listing(edition, root))})
