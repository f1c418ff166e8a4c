import collections
import itertools

import pytest

from harness import Game
from harness.window import xvfb

# --quick takes the first test of each file and every SHARE-th after it, but none
# of a SLOW file: those take long, or need the engines from other compilers.
SHARE = 10
SLOW = {"test_demos.py", "test_freedoom_paths.py", "test_packages.py",
        "test_successor.py"}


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
                     help="run the corpus and a share of every other file")
    parser.addoption("--changed", action="append", default=[], metavar="FILE",
                     help="with --quick, run all of this file")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    whole = ("tests/corpus/test_corpus.py", *config.getoption("changed"))
    places = collections.defaultdict(itertools.count)

    def is_wanted(item):
        return item.nodeid.startswith(whole) or (
            next(places[item.path]) % SHARE == 0 and item.path.name not in SLOW)

    items[:] = filter(is_wanted, items)
