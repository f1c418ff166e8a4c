import pytest

from harness import Game


@pytest.fixture
def game(tmp_path):
    """Runs the engine in a folder of its own; see harness.Game."""
    return Game(tmp_path)
