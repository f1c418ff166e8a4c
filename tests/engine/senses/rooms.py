"""Maps and definitions that the tests of the senses share."""

import math

from builder import Level, rect

# Two sealed cells. The player starts in the first.
CELL = "-3000 -3000"
OTHER_CELL = "3000 -3900"


def sealed(**defaults):
    """A level with nothing but the cells."""
    level = Level(**defaults)
    level.sector(rect(-3064, -3064, -2936, -2936))
    level.sector(rect(2936, -3964, 3064, -3836), floor=512, ceiling=640, light=64)
    level.player(-3000, -3000)
    return level


def hall(width=2048, depth=2048, **properties):
    """One room, with the origin 256 in from the middle of its west wall."""
    level = sealed()
    level.sector(rect(-256, -depth // 2, width - 256, depth // 2), **properties)
    return level


def actor(body, name="Guard", parent="ZombieMan"):
    return f"ACTOR {name} : {parent}\n{{\n{body}\n}}\n"


def post(body, name="Guard"):
    """A listener that cannot walk or shoot, so that its figures stay put."""
    return actor(f"Speed 0 {body}\nStates {{ Missile: Stop }}", name)


# Hears every noise in its range.
EAR = "Hearing_Range 8000 Hearing_Falloff 0"


def modes(run, who):
    return [event["mode"] for event in run.of("mode", who)]


def first(run, event, who=None, **fields):
    events = run.of(event, who, **fields)
    assert events, f"no {event} {fields} for {who}: {run.events[-8:]}"
    return events[0]


def track(who, tics, every=4):
    """Scenario lines that show a monster as time passes."""
    return f"wait {every}\nshow {who}\n" * (tics // every)


def places(run, who):
    return [(show["x"], show["y"]) for show in run.of("show", who)]


def visibility(light, distance):
    """The manual's formula."""
    shade = min(max((240 - light) / 4 - min(23.5, 1280 / distance), 0), 31)
    return 100 * (31 - shade) / 31


def gap(show, x, y):
    return math.dist((show["x"], show["y"]), (x, y))
