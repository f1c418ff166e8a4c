"""A map to try the kit on: python3 -m kit.storehouse OUTPUT.pk3

    +-------------------------------------+
    | gallery       sentry                |
    |          [ low crates ]             |
    +-  --------------------+-------  ----+
    | hall                  | office      |
    |         torch         |    clerk    |
    | start         corner                |
    +---------  ------------+-------------+
    | yard, with the watchman's round     |
    +-------------------------------------+
"""

import argparse
from pathlib import Path

from builder import rect, write_pk3
from missions.kit import NORTH, SOUTH, WEST, Mission, Wall
from missions.parts import with_nodes

DARK = 112
EXIT_BY_SWITCH = 11

UMAPINFO = """\
map MAP01 { levelname = "The storehouse" skytexture = "SKY2" next = "MAP01" }
"""


def walls(m: Mission) -> None:
    m.ground(rect(0, -480, 1536, 0), 0, "FLAT5_4", "STONE2", wall="BRICK12")
    m.building(rect(-64, -32, 1600, 832), 224, "BRICK11", "STONE")
    for x, y, width, depth in ((-64, -544, 1664, 64), (-64, -544, 64, 512),
                               (1536, -544, 64, 512)):
        m.building(rect(x, y, x + width, y + depth), 192, "BRICK12", "STONE")
    for area, wall, floor in ((rect(0, 0, 1024, 448), "BRICK8", "FLAT5_4"),
                              (rect(0, 480, 1536, 800), "BRICK12", "FLOOR7_1"),
                              (rect(1056, 0, 1536, 448), "STUCCO", "FLAT5_2")):
        m.room(area, 0, 160, wall=wall, trim="WOOD12", light=DARK, floor_flat=floor,
               ceiling_flat="CEIL1_1")
    for side in (Wall(m, 320, 0, NORTH), Wall(m, 96, 448, SOUTH),
                 Wall(m, 1408, 448, SOUTH), Wall(m, 1024, 96, WEST)):
        side.arch(128, 128, "STONE4", floor_flat="FLAT5_4", light=DARK)
    way_out = Wall(m, 1536, 96, WEST)
    way_out.niche(64, 32, 96, "SW1WOOD", special=EXIT_BY_SWITCH, shift=(0, 56),
                  light=192)
    way_out.exit_sign(104)


def furniture(m: Mission) -> None:
    for x in range(256, 1024, 64):
        m.box(rect(x, 576, x + 64, 640), 36, "CRATE1", "CRATOP2")
    for x, y, high in ((960, 384, 2), (896, 384, 1), (1472, 704, 2), (0, 704, 1)):
        m.crate(x, y, high)
    m.box(rect(1280, 32, 1408, 96), 32, "WOOD12", "FLAT5_1")
    m.ceiling_lamp(512, 512, 176, floor=0, underside=152)
    m.lamp(1216, 288, 136, thing="TechLamp2", peak=192)
    m.things("Stimpack", (1472, 391))


def storehouse() -> Mission:
    """Its first things are those that scenarios/storehouse.scn names."""
    m = Mission("MAP01", sky=384, moon=(0.45, -0.3))
    m.start(64, 96, 30)
    m.lamp(320, 288, 168, thing="RedTorch")
    m.thing("ShotgunGuy", 544, 752, SOUTH, ambush=True)
    m.thing("ZombieMan", 1344, 160, SOUTH, ambush=True)
    m.patrol("ZombieMan", [(320, -96), (1400, -96), (1400, -416), (320, -416)])
    m.thing("Medikit", 280, 322)
    walls(m)
    furniture(m)
    m.hint(64, 96, 64, "The crossbow's first bolt is water. Put out the torch.")
    m.hint(96, 464, 64, "Crouch, and the low crates will hide you.")
    m.hint(1408, 464, 64, "Blackjack him from behind. Press {use} to lift the body.")
    m.hint(1040, 96, 64, "Press {use} to leave him in the dark.")
    return m


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the kit's practice map.")
    parser.add_argument("output", type=Path)
    parser.add_argument("--zdbsp", default="zdbsp", help="the node builder's path")
    args = parser.parse_args()
    m = storehouse()
    m.lump("UMAPINFO", UMAPINFO)
    m.lump("DECORATE", m.story.as_decorate(m.name))
    args.output.parent.mkdir(parents=True, exist_ok=True)
    args.output.write_bytes(write_pk3({"storehouse.wad": with_nodes(m, args.zdbsp)}))


if __name__ == "__main__":
    main()
