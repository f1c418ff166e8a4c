"""A_Print, and text with characters that the game's font lacks."""

import pytest

from harness.screen import shoot
from harness.worlds import room

FANCY, PLAIN = "Café — “Zoë’s” groß…", "Cafe -- \"Zoe's\" gross..."
NOTE = 'ACTOR Note : Inventory {{ Inventory.PickupMessage "{}" }}\n'
PICK_UP = "place player 128 128 0\nspawn n Note 168 128 0\nhold 12 forward\n"


def crier(call):
    return f"ACTOR Crier {{ States {{ Spawn: TNT1 A 1\nTNT1 A -1 {call}\nStop }} }}\n"


def shot(game, decorate, script="", level=None):
    return shoot(game, f"{script}\nscreenshot it.png", level=level or room(),
                 decorate=decorate)[1]["it"]


def printed(game, text, action="A_PrintBold"):
    return shot(game, crier(f'{action}("{text}")'), "spawn c Crier 300 300 0\nwait 2")


@pytest.mark.parametrize("time, tics", [("", 105), (", 0.6", 21), (", 6", 210)])
def test_a_print_is_centred_and_lasts_its_time(game, time, tics):
    _, screens = shoot(game, f"""
        spawn c Crier 300 300 0
        wait {tics}
        screenshot last.png
        wait 1
        screenshot gone.png
        """, level=room(), decorate=crier(f'A_PrintBold("Halt there"{time})'))
    assert screens["last"].says("Halt there") and not screens["gone"].says("Halt")
    sky = 0, 0, 640, 200
    left, top, right, bottom = screens["last"].differs(screens["gone"], sky)
    assert abs(left + right - 640) <= 2 and 100 < top < bottom < 168


def test_a_print_and_a_pickup_message_show_together(game):
    screen = shot(game, """
        ACTOR Note : CustomInventory
        {
            Inventory.PickupMessage "Got a note"
            States
            {
            Spawn:
                BON1 A -1
                Stop
            Pickup:
                TNT1 A 0 A_Print("Meet at dawn")
                Stop
            }
        }""", PICK_UP)
    assert screen.says("Meet at dawn") and screen.says("Got a note")


def test_a_print_takes_zdooms_escapes(game):
    screen = printed(game, r"\cgRed\c- and \c[Gold]gold\nSay \"no\"\c[")
    assert screen.says("Red and gold") and screen.says('Say "no"')
    assert not screen.says("gold Say")


def test_a_print_is_folded_to_the_font(game):
    assert printed(game, FANCY).says(PLAIN)
    assert printed(game, "Go 北 now").says("Go ? now")


def test_a_pickup_message_is_folded_to_the_font(game):
    assert shot(game, NOTE.format(FANCY), PICK_UP).says(PLAIN)


def test_a_hint_is_folded_to_the_font(game):
    level = room()
    level.lump("HINTS", "MAP01 128 128 999 Zoë — café".encode())
    screen = shot(game, "EXTEND MONSTERS { Hearing_Range 500 }", "wait 1", level)
    assert screen.says("Zoe -- cafe")


@pytest.mark.parametrize("action", ["A_Log", "A_PrintBold"])
def test_a_very_long_message_is_cut_short(game, action):
    assert printed(game, "Long é " * 2000, action).says("Long e Long e")
