"""What ZDoom would punish and Earshot forgives is not rated exact."""

import json

import pytest


def states(label, action=""):
    return f"States {{ {label}: TROO A 1 {action}\nStop }}"


@pytest.mark.parametrize("text, wrong, right, cause", [
    ("actor A { %s }", states("Spawn", "A_LookEx"), states("Spawn", "A_Look"),
     "no See state"),
    ("actor A : Demon replaces Fatso { %s }", states("Death"),
     states("Death", "A_BossDeath"), "no A_BossDeath"),
    ('actor B : Demon { %s } actor A : RandomSpawner { DropItem "B" }', "+FRIENDLY", "",
     "a friend"),
    ('actor B { %s } actor A : B { ClearFlags }', 'BounceType "Doom"', "", "bouncer"),
    ("actor A { %s }", states("Spawn", "A_RearrangePointers(AAPTR_PLAYER1)"),
     states("Spawn", "A_RearrangePointers(AAPTR_TRACER)"), "other pointers"),
    ("actor A : %s { }", "PuzzleItem", "Inventory", ""),
])
def test_it_is_changed_and_says_why(game, text, wrong, right, cause):
    def rating(part):
        game.run("-check", "-report", "report", decorate=text % part).ok()
        return json.loads((game.folder / "report").read_text().splitlines()[-1])

    assert rating(right)["fidelity"] == "exact"
    assert rating(wrong)["fidelity"] == "changed" and cause in str(rating(wrong))
