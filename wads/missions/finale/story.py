"""The briefing, the objectives, the hints and the campaign's ending."""

from builder import rect

from ..kit import Mission
from ..kit.garrison import APPRENTICE, LEDGER, NECKLACE
from . import sky
from .dam import WHEEL_PLACE
from .foundry import PLANS
from .gorge import BOAT
from .house import CHAIN, KEY
from .prison import CELL
from .things import PRISONER, WHEEL


def briefing(m: Mission) -> None:
    s = m.story
    s.card("Low Water", sky=sky.TEXTURE, music="D_OPENIN", par=900)
    s.file(f"patches/{sky.PATCH}.lmp", sky.night())
    s.briefing(
        "Crane's ledger says Blackwater Dam. The engineer who hired you lies in the "
        "prison below it, and will until he builds them a second transmitter. He can "
        "no longer walk.",
        "The prison's locks are electric. Take the Governor's key, shut the sluice on "
        "the dam, and they will fail with the turbines. Go in by the gate or up the "
        "spillway. Do not count on coming back by either.")
    s.ending(
        "The current takes the boat. Behind you the dam goes dark, window by window.",
        "Near dawn the engineer sits up. A signal can be sent backward, he says. It "
        "will need a mast, and a quiet night.",
        "A week later, men all over the city put down their guns, and wonder how they "
        "came by them. Nobody thanks you. Nobody ever knew that you were there.")
    s.start(None)
    for item, amount in (("Clip", 30), ("Pistol", None), ("TwinCrossbow", None),
                         ("WaterBolt", 5), ("NoiseBolt", 3), ("ThrowingBottle", None),
                         ("SpareBottle", 3), ("Blackjack", None)):
        s.start(item, amount)


def sketch(m: Mission) -> None:
    s = m.story
    s.frame(-2700, -700, 2700, 6600)
    for x, y, text in ((-2100, 1100, "Spillway"), (1900, 1100, "Gate"),
                       (-1250, 2800, "Foundry"), (1500, 3250, "House"),
                       (0, 4800, "Turbines"), (1850, 4350, "Prison"),
                       (-1500, 5900, "Dam")):
        s.label(x, y, text)
    s.mark(*KEY, "cross", "key")
    s.mark(*WHEEL_PLACE, "cross", "sluice")
    s.mark(*PLANS, "ring", "plans")
    s.mark(2300, 2800, "danger", "dogs")
    s.uncharted(rect(1152, 4672, 2432, 5344))
    s.arrow((-500, 100), (-1400, 500), (-2200, 900))
    s.arrow((300, 100), (1000, 350), (1400, 800))


def objectives(m: Mission) -> None:
    s = m.story
    m.thing("BlueCard", *KEY)
    m.thing(WHEEL, *WHEEL_PLACE)
    m.thing(PRISONER, *CELL)
    plans = f"Take {m.thing(LEDGER, *PLANS)}", "Steal the plans from the foundry"
    chain = m.thing(NECKLACE, *CHAIN)

    key = s.objective('Take "BlueCard"', "Take the key from the Governor's study")
    s.objective(*plans, skill=3)
    wheel = s.objective('Activate "SluiceWheel"', "Shut the sluice on the dam")
    home = s.objective('Bring "Prisoner", %d, %d, 160' % BOAT,
                       "Carry the engineer from the prison to the boat")
    s.objective(*plans, skill=(1, 2), optional=True)
    s.objective(f"Take {chain}", "Take the Governor's chain from his bedroom", skill=4)
    s.objective("NoKills", "Kill nobody", skill=3)
    s.objective("Loot 900", "Take 900 in valuables", optional=True)

    s.hint(-320, -288, 96, "The brook on the left comes from the spillway. The road on "
           "the right climbs to the gate.", until=wheel)
    for x, y in ((-2272, 1440), (1408, 1472)):
        s.hint(x, y, 128, "A camera. Go by while it looks aside, or get behind it and "
               "press {use} to unplug it.")
    for x, y in ((640, 2800), (1280, 2624), (2256, 2528), (-2000, 2496)):
        s.hint(x, y, 112, "A dog hears you walk by. Press {crouch}, and it cannot.")
    for x, y in ((-928, 3152), (-592, 3392), (-1120, 3568)):
        s.hint(x, y, 80, "Nothing is heard while the hammer pounds, even by a dog.",
               until=wheel)
    s.hint(-1312, 3248, 64, "If he sees you he will run for the siren. Face its panel "
           "and press {use} to cut the wire.")
    s.hint(-1792, 2496, 96, "A coal chute. Press {crouch} to crawl through.")
    s.hint(1408, 1920, 320, "A marksman watches the garden gate. Put out its torches, "
           "or go round by the kennels.", until=wheel, skill=3)
    s.hint(1280, 3008, 80, "The fountain covers the sound of the door.")
    s.hint(1280, 3520, 96, "The study is at the west end of this gallery.", until=key)
    for x, y in ((992, 4464), (0, 4384), (-992, 4448)):
        s.hint(x, y, 96, "Near the engines you can run unheard. The stairs in the west "
               "lead to the dam.", until=wheel)
    for x, y in ((1104, 4224), (2368, 3984), (2336, 5392)):
        s.hint(x, y, 112, "This lock holds as long as the turbines run.", until=wheel)
    s.hint(0, 5808, 96, "The way into the prison is at the east end of the dam.",
           after=wheel, until=home)
    s.hint(2320, 5040, 96, '"You came for me? I cannot stand." Face him and press '
           "{use} to lift him.")
    s.hint(1280, 4672, 96, '"They will have shut the gate, and the spillway is in '
           'flood. But the tailrace has run dry."', after=wheel, until=home)
    for x, y in ((384, 3808), (528, 2176)):
        s.hint(x, y, 128, '"The pontoons have sunk. Go down by the amber lamps, and '
               'follow the water out."', after=wheel, until=home)
    s.hint(*BOAT, 128, "Step to the stern to cast off.", after=home)


def first_aid(m: Mission) -> None:
    """For those who are still learning not to be seen."""
    for place in ((1328, 3760), (-1120, 3500), (-928, 4496), (832, 5264), (48, 5808),
                  (1520, 5264), (1280, 4752), (1104, 4224), (0, 3392), (0, 2176)):
        m.thing("Medikit", *place, flags=APPRENTICE)
    m.thing("BlueArmor", 1504, 5104, flags=APPRENTICE)


def tell(m: Mission) -> None:
    briefing(m)
    sketch(m)
    objectives(m)
    first_aid(m)
