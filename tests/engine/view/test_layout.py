"""With everything on the screen at once, no words cover any others."""

import pytest

from builder import Level, rect
from harness.screen import shoot

MOD = """
ACTOR Ledger : Inventory 15000
{
    Loot_Value 70
    Inventory.PickupMessage "Picked up the ledger"
    States { Spawn: BON2 A -1 Stop }
}
ACTOR Darts : Ammo { Inventory.MaxAmount 9 }
ACTOR Twin : Pistol { Weapon.AmmoType2 "Darts" Weapon.AmmoGive2 7 Weapon.SlotNumber 2 }
ACTOR Crier { States { Spawn: TNT1 A 2  TNT1 A -1 A_PrintBold("A bell rings") Stop } }
EXTEND ACTOR ZombieMan
{
    Hearing_Range 2048  Vision_Range 0
    Bark Hurt, "", "Who goes there"
}
Mission MAP01
{
    Start Twin
    Objective Take Ledger "Steal it"
    Objective Reach 900, 900, 32 "Get away"
    Hint 400, 128, 64 "Press {crouch} to keep low"
}
"""
SCRIPT = """
wait 250
place player 350 128 0
spawn guard ZombieMan 700 128 0
run 400 128
hurt guard 1
spawn crier Crier 0 0 0
wait 12
screenshot view.png
automap on
screenshot map.png
"""
WORDS = ["Objective met: Steal it", "Loot: 70", "to keep low", "A bell rings",
         "Who goes there", "Your victim is looking for you", "Darts 7"]
TITLE = "A title as long as the screen is wide"
SHAPES = {"4:3": {"height": 400, "widescreen": 0},
          "16:9": {"height": 400, "width": 854, "widescreen": 3}}


@pytest.mark.parametrize("size", [7, 10, 11, 12, 13])
@pytest.mark.parametrize("shape", SHAPES)
def test_nothing_is_overprinted(game, shape, size):
    level = Level("MAP01", light=112)
    level.sector(rect(-64, -64, 1024, 1024))
    level.player(128, 128)
    level.thing(15000, 400, 128)
    level.lump("UMAPINFO", f'map MAP01 {{ levelname = "{TITLE}" label = clear }}')
    _, seen = shoot(game, SCRIPT, level=level, decorate=MOD,
                    settings={**SHAPES[shape], "screenblocks": size})
    for name, more in {
            "view": ["Picked up the ledger"], "map": [TITLE, "Get away"]}.items():
        assert [text for text in WORDS + more if not seen[name].says(text)] == [], name
        assert seen[name].icon("speaker"), name
