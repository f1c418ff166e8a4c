"""The job: its briefing, kit, objectives, hints, sketch and ending."""

from builder import rect

from ..kit import Mission
from ..kit.garrison import LEDGER
from .cellars import CROWN_PLACE
from .first_floor import LEDGER_PLACE
from .top_floor import KEY_PLACE

CROWN = 9360


def build(m: Mission) -> None:
    s = m.story
    s.card("The Tithe House", sky="ZZZFACE1", music="D_DOOM", par=900)  # MAP05's
    s.briefing(
        "Assessor Crane taxes this town for the Director, and keeps the books on "
        "everyone who was taken for not paying. His ledger says where they went.",
        "Getting anyone back will cost money, and Crane has that too: a crown, in a "
        "vault below the kitchen. He sleeps beside its key, when he sleeps.",
        "The gate is watched. Masons have left a scaffold in the west lane, and a "
        "drain comes out at the quay's east end.")
    s.ending(
        "You let the current take the boat, and read by the last of the lamp.",
        "Crane's hand is very neat. Most of the names are struck out. One is not, and "
        "beside it he has written a place and tomorrow's date.",
        "The crown will buy a way in. The way out is your own affair.")
    s.start(None)
    for item, amount in (("Clip", 24), ("Pistol", None), ("ThrowingBottle", None),
                         ("SpareBottle", 2), ("TwinCrossbow", None), ("WaterBolt", 4),
                         ("NoiseBolt", 2), ("Blackjack", None)):
        s.start(item, amount)

    ledger = s.objective(f"Take {m.thing(LEDGER, *LEDGER_PLACE)}",
                         "Take the ledger from the counting room, one floor up")
    key = s.objective(f"Take {m.thing('YellowSkull', *KEY_PLACE)}",
                      "Take the vault's key from Crane's bedside, at the top")
    crown = s.objective(f"Take {m.thing(CROWN, *CROWN_PLACE)}",
                        "Steal the crown from the vault, below the kitchen")
    for amount, skills in ((800, (1, 2)), (1600, (3, 3)), (2400, (4, 5))):
        s.objective(f"Loot {amount}", f"Take {amount} in valuables back to your boat",
                    skill=skills)
    s.objective("NoKills", "Kill nobody", skill=3)
    s.objective("NoAlarm", "Let nobody raise the alarm", optional=True)

    for x, y, radius, text in (
            (384, 32, 96, "Valuables glint in the dark. Press {objectives} to see how "
             "much you still need."),
            (576, 800, 96, "The gate is up the street to the right. The lane on the "
             "left follows the wall."),
            (1488, 768, 96, "A pawnbroker knows his stock. He will come to look at any "
             "gap in it."),
            (2432, 880, 144, "The sergeant leaves his gate now and then, to warm "
             "himself."),
            (300, 1200, 128, "A dark porch will hide you while a watchman goes by."),
            (4400, 96, 160, "The drain leads under the wall, to the cellars."),
            (496, 2240, 64, "A dog hears even a walk from close by. Press {crouch} to "
             "pass near it."),
            (2976, 2576, 80, "The butler counts the silver."),
            (656, 4208, 80, "A draught stirs this banner. Press {use} to look behind "
             "it."),
            (1920, 5216, 96, "This fireplace is cold, and goes right through. Press "
             "{crouch} to crawl in."),
            (4960, 2128, 144, "Press {crouch} to crawl through the overflow."),
            (4832, 4544, 80, "A camera watches the crown. Wait until it turns, or get "
             "behind it and press {use}.")):
        s.hint(x, y, radius, text)
    for x, y in ((896, 2624), (2432, 2112), (3840, 2624)):
        s.hint(x, y, 80, "Servants do not fight. They run for a sergeant, unless you "
               "stop them.")
    for x, y in ((2880, 3552), (3392, 3456), (3520, 3552)):
        s.hint(x, y, 80, "The counting room. The clerk will run for the siren: press "
               "{use} at its panel to cut the wire.", until=ledger)
    s.hint(2432, 3520, 96, "The counting room is on the right. The stairs ahead go "
           "up to Crane.", until=key)
    s.hint(2688, 4768, 96, "Crane would hear this door. The rooms on either side may "
           "have a quieter way.", until=key)
    s.hint(*KEY_PLACE, 96, "The stairs to the cellars are in the kitchen's east wall.",
           after=key)
    s.hint(4832, 4288, 208, "The vault is locked. Its key is at the top of the house.",
           until=key)
    s.hint(4832, 4288, 208, "The pump drowns the sound of this door, but the guard "
           "must not see it open.", after=key, until=crown)
    s.hint(*CROWN_PLACE, 96, "Now back to the boat. The drain is south of the wine "
           "cellar.", after=crown)

    s.frame(-128, -512, 5632, 5632)
    for x, y, text in ((2432, 480, "Market"), (896, 1850, "Garden"),
                       (2432, 2500, "Hall"),
                       (3760, 2860, "Kitchen"), (960, 3870, "Chapel"),
                       (4832, 2000, "Cellars")):
        s.label(x, y, text)
    s.mark(*LEDGER_PLACE, "cross", "ledger")
    s.mark(*KEY_PLACE, "cross", "key")
    s.mark(*CROWN_PLACE, "cross", "crown")
    s.mark(2432, 1240, "danger", "gate")
    s.arrow((300, 1000), (300, 2200), (800, 2300))
    s.arrow((3900, 80), (4640, 80), (4640, 1300))
    s.uncharted(rect(4416, 3280, 5600, 4440))
