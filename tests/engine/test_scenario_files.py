"""Runs every file in tests/scenarios.

A comment such as `# options: -warp 2 -file $WADS/stealth.pk3 $HERE/guard.dec`
gives the command line. The IWAD is Freedoom 2 unless it names $FREEDOOM1.
"""

import re
import shlex
from string import Template

import pytest

from harness import FREEDOOM1, ROOT, WADS

FOLDER = ROOT / "tests" / "scenarios"
SCENARIOS = sorted(FOLDER.rglob("*.scn"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda p: str(p.relative_to(FOLDER)))
def test_scenario_passes(game, path):
    text = path.read_text()
    assert re.search(r"^\s*(expect|until|always) ", text, re.M), "it checks nothing"
    options = " ".join(re.findall(r"^# options:(.*)$", text, re.M))
    args = [Template(word).substitute(WADS=WADS, HERE=path.parent, ROOT=ROOT,
                                      FREEDOOM1=FREEDOOM1)
            for word in shlex.split(options)]
    iwad = args[args.index("-iwad") + 1] if "-iwad" in args else None
    game(path, args=args, iwad=iwad).ok()
