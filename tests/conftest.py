import collections
import itertools
import re

import pytest

from corpus import editions
from harness import Game
from harness.window import xvfb

# --quick takes the first test of each file and every SHARE-th after it, but none
# of a SLOW file, unless it has changed. Nor does it take a file that names an
# engine which scripts/test builds only for a changed file.
SHARE = 10
SLOW = {"test_freedoom_paths.py", "test_packages.py"}
NOT_BUILT = re.compile("gcc-O0|clang-O2|earshot-sanitized")


@pytest.fixture
def game(tmp_path):
    """Runs the engine in a folder of its own; see harness.Game."""
    return Game(tmp_path)


@pytest.fixture
def display(game):
    """Gives that game a screen of its own."""
    with xvfb(game):
        yield


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true",
                     help="run the latest corpus and a share of every other file")
    parser.addoption("--changed", action="append", default=[], metavar="FILE",
                     help="with --quick, run all of this file")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    places = collections.defaultdict(itertools.count)
    unbuilt = {path for path in {item.path for item in items}
               if NOT_BUILT.search(path.read_text(encoding="utf-8"))}

    def is_wanted(item):
        if item.nodeid.startswith(tuple(config.getoption("changed"))):
            return True
        if item.path in unbuilt or item.path.name in SLOW:
            return False
        if item.path.name == "test_corpus.py" and f"[{editions()[-1]}/" in item.name:
            return True
        return next(places[item.path]) % SHARE == 0

    items[:] = filter(is_wanted, items)
