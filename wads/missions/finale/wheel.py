"""The sluice wheel, and all that changes when it is turned."""

from dataclasses import dataclass
from typing import Any

from builder import SKY, Sector, Shape

from ..kit import Mission, Wall
from ..kit.zone import Zone
from .things import BEACON, RESERVE, RESERVE_DOG, TURBINE, WHEEL

# Tags of doors. A floor's tag is _STILL, plus its travel in eights.
OPENS, SHUTS = 10, 11
_STILL = 100

_CLASSES = f"""
const int TURBINES = 51;
const int TURNED_OUT = 52;

ACTOR Turbine : Generator {TURBINE}
{{
    States
    {{
    Spawn:
        MGEN A 0 NoDelay Thing_ChangeTID(0, TURBINES)
        Goto Active
    }}
}}

// It marks the way down into the tailrace.
ACTOR Beacon : SwitchableDecoration {BEACON}
{{
    Radius 8
    Height 56
    States
    {{
    Spawn:
        MBCN A -1 NoDelay Thing_ChangeTID(0, TURNED_OUT)
        Stop
    Active:
        MBCN B 20 Bright
        MBCN A 12
        Loop
    }}
}}

// The reserve sleeps in the barracks, and then goes to its beats.
ACTOR Reservist : ShotgunGuy {RESERVE}
{{
    Squad "reserve"
    Squad_Range 0
    +DORMANT
    States
    {{
    Inactive:
        SPOS A 1
        SPOS A -1 Thing_ChangeTID(0, TURNED_OUT)
    Active:
        SPOS A 1
        Goto Spawn
    }}
}}

ACTOR ReserveDog : GuardDog {RESERVE_DOG}
{{
    +DORMANT
    States
    {{
    Inactive:
        DOGS A 1
        DOGS A -1 Thing_ChangeTID(0, TURNED_OUT)
    Active:
        DOGS A 1
        Goto Spawn
    }}
}}

ACTOR SluiceWheel : SwitchableDecoration {WHEEL}
{{
    Radius 16
    Height 56
    Activation THINGSPEC_Activate
    +USESPECIAL
    +SOLID
    States
    {{
    Spawn:
        MWHL A -1
        Stop
    Active:
        MWHL A 0 A_StartSound("cast/ratchet")
        MWHL BCABCABCABCA 4
        MWHL A 0 A_StartSound("cast/rundown", CHAN_AUTO, 0, 1, ATTN_NONE)
        MWHL A 0 Thing_Deactivate(TURBINES)
        MWHL A 0 Door_Open({OPENS}, 16)
        MWHL A 0 Door_Close({SHUTS}, 16)
@FLOORS
        MWHL A 175 A_PrintBold("The turbines run down.\\nThe prison's locks fail.")
        MWHL A 0 A_StartSound("missions/siren", CHAN_AUTO, 0, 1, ATTN_NONE)
        MWHL A 0 A_PrintBold("The gate is shut,\\nand the reserve turns out.")
        MWHL A -1 Thing_Activate(TURNED_OUT)
        Stop
    }}
}}
"""


@dataclass(eq=False)
class Tidal(Zone):
    """A floor that the wheel moves. It keeps its tag when a lamp cuts it in rings."""

    travel: int = 0

    def __post_init__(self) -> None:
        self.tag = _STILL + self.travel // 8


def tidal(m: Mission, shape: Shape, before: int, after: int, flat: str, side: str,
          **properties: Any) -> None:
    usual: dict[str, Any] = {
        "floor": before, "travel": after - before, "floor_flat": flat, "lower": side,
        "wall": side, "ceiling": m.sky, "ceiling_flat": SKY, "light": 144,
        "outdoors": True}
    m.paint(shape, Tidal(**usual | properties))


def locked_door(wall: Wall, width: int, texture: str, jamb: str) -> None:
    """Only the wheel opens it."""
    wall.opening(width, 112, jamb)
    wall.mission.door(wall.area(width, -12, -20), line_special=0, tag=OPENS, light=144,
                      texture=texture, floor=wall.floor, floor_flat="FLAT1")


def define(m: Mission) -> None:
    sectors = (layer.paint for layer in m.layers if isinstance(layer.paint, Sector))
    travels = {s.tag: s.travel for s in sectors if isinstance(s, Tidal)}
    m.story.decorate(_CLASSES.replace("@FLOORS", "\n".join(
        f"        MWHL A 0 Floor_{'Raise' if travel > 0 else 'Lower'}ByValue"
        f"({tag}, 6, {abs(travel)})" for tag, travel in sorted(travels.items()))))
