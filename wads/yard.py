"""The practice map: python3 -m yard OUTPUT.wad

MAP01 has no monsters. MAP02 is the same yard with five of wads/examples, and
MAP03 with one zombieman, for the tutorial to replace.

                     +--------------+--+
                     |  store       |  |
        +------------+----door------+  | alley, a dead end
        | arcade |     lamp            |
        | (dark) |   +---------+       |
        |        |   |  block  |       |
        |        |   +---------+       |
        | start  |                lamp |
        +------------------------------+
"""

import argparse
from pathlib import Path

from builder import circle, grow, read_wad, rect, write_wad
from missions.kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from missions.parts import with_nodes

WATCHMAN, LOOKOUT, LISTENER, SNIPER, SEARCHER = range(15001, 15006)
EXIT_BY_SWITCH = 11

MONSTERS: dict[str, list[tuple[int | str, int, int, int]]] = {
    "MAP01": [],
    "MAP02": [(WATCHMAN, 256, 256, EAST), (LOOKOUT, 752, 880, SOUTH),
              (LISTENER, 832, 1280, WEST), (SNIPER, 1200, 160, WEST),
              (SEARCHER, 1200, 1120, SOUTH)],
    "MAP03": [("ZombieMan", 256, 256, EAST)],
}

UMAPINFO = """\
map MAP01 { levelname = "The yard" skytexture = "SKY2" next = "MAP01" }
map MAP02 { levelname = "The yard, guarded" skytexture = "SKY2" next = "MAP02" }
map MAP03 { levelname = "The yard, one guard" skytexture = "SKY2" next = "MAP03" }
"""


def walls(m: Mission) -> None:
    m.ground(rect(0, 0, 1280, 1536), 0, "FLAT5_4", "STONE2", wall="BRICK12")
    m.alter(rect(128, 128, 1152, 896), floor_flat="MFLR8_3")
    m.building(rect(-64, -64, 1344, 0), 192, "BRICK11", "STONE")
    m.building(rect(1280, 0, 1344, 1600), 256, "BRICK12", "STONE")
    m.building(rect(1120, 1536, 1280, 1600), 192, "BRICK11", "STONE")
    for x in range(192, 1280, 224):
        Wall(m, x, 0, NORTH).window(72, lit=x == 640)
    for y in range(128, 1024, 192):
        Wall(m, 1280, y, WEST).window(136, lit=y in (320, 704), high=80)


def arcade(m: Mission) -> None:
    """The dark west side, where the player starts."""
    m.building(rect(-256, 0, 0, 1024), 256, "BRICK12", "STONE")
    m.room(rect(-224, 32, -32, 992), 0, 160, wall="BRICK8", trim="STONE", light=112,
           floor_flat="FLAT5_4", ceiling_flat="FLAT5_2")
    for y in range(128, 1024, 256):
        front = Wall(m, 0, y, EAST)
        front.arch(128, 136, "STONE4", floor_flat="FLAT5_4", light=112)
        if y > 128:
            front.moved(-128).window(160, lit=y == 640)
        front.gable(224, 4)
        m.beam(rect(-224, y - 12, -32, y + 12), 144, "WOOD12", "CEIL1_1")
    m.things("ExplosiveBarrel", (-196, 960), (-160, 964))


def block(m: Mission) -> None:
    """What the patrol goes round, and the player hides behind."""
    m.building(rect(448, 384, 832, 640), 208, "BRICK11", "STONE")
    for side in (Wall(m, 640, 384, SOUTH), Wall(m, 640, 640, NORTH)):
        side.gable(320, 5)
        side.niche(128, 0, 112, "BIGDOOR5", jamb="WOOD9")
        for along in (-128, 128):
            side.moved(along).window(64, lit=along > 0)
    for side in (Wall(m, 448, 512, WEST), Wall(m, 832, 512, EAST)):
        side.window(64, lit=side.facing == WEST)


def store(m: Mission) -> None:
    m.building(rect(-256, 1024, 1120, 1600), 272, "BRICK12", "STONE")
    m.room(rect(384, 1056, 1024, 1440), 0, 160, wall="STUCCO", trim="WOOD12",
           light=128, floor_flat="FLOOR0_2", ceiling_flat="CEIL1_1")
    front = Wall(m, 640, 1024, SOUTH)
    front.door(128, 112, "BIGDOOR5", "WOOD9")
    front.gable(384, 6)
    front.moved(-104).floodlight(104, 128)
    front.moved(104).floodlight(104, 128)
    for along in (-512, -320, 256, 400):
        front.moved(along).window(144, lit=along in (-320, 400), high=80)
    m.ceiling_lamp(768, 1216, 128, floor=0, underside=152, flat="CEIL3_4")
    for x, y, high in ((384, 1344, 2), (448, 1344, 1), (960, 1088, 1)):
        m.crate(x, y, high)
    back = Wall(m, 832, 1440, SOUTH)
    back.niche(64, 32, 96, "SW1WOOD", special=EXIT_BY_SWITCH, shift=(0, 56), light=192)
    back.exit_sign(104)


def furniture(m: Mission) -> None:
    m.alter(rect(1120, 1088, 1280, 1536), light=112)
    for x, y, high in ((1152, 1472, 1), (1216, 1472, 2), (1216, 0, 2), (1152, 0, 1),
                       (64, 960, 1), (320, 0, 1)):
        m.crate(x, y, high)
    basin = circle(1152, 512, 56)
    m.block(basin, 32, "STONE4", "FLAT1")
    m.block(grow(basin, -10), 24, "STONE4", "FWATER1")
    m.lamp(640, 96, 224, thing="TechLamp")


def yard(name: str) -> Mission:
    m = Mission(name, sky=384, moon=(0.45, 0.3))
    m.separate_pools = False  # released demos and saves depend on these sectors
    m.player(-96, 128, EAST)
    route = [(256, 256), (1024, 256), (1024, 768), (256, 768)]
    for (x, y), facing in zip(route, (EAST, NORTH, WEST, SOUTH)):
        m.thing("PatrolPoint", x, y, facing, ambush=facing in (NORTH, SOUTH))
    for part in (walls, arcade, block, store, furniture):
        part(m)
    for monster in MONSTERS[name]:
        m.thing(*monster)
    return m


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the practice map.")
    parser.add_argument("output", type=Path)
    parser.add_argument("--zdbsp", default="zdbsp", help="the node builder's path")
    args = parser.parse_args()
    lumps = [lump for name in MONSTERS
             for lump in read_wad(with_nodes(yard(name), args.zdbsp))]
    args.output.parent.mkdir(parents=True, exist_ok=True)
    args.output.write_bytes(write_wad([*lumps, ("UMAPINFO", UMAPINFO)]))


if __name__ == "__main__":
    main()
