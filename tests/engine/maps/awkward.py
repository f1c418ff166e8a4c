"""Seeded maps with the faults and tricks of real ones, and a scenario for each."""

import itertools
import random
import struct

from builder import LineFlag, MapData, Thing, circle, read_wad, rect, write_wad
from builder.geometry import clockwise, edges
from builder.nodes import with_nodes
from builder.things import THINGS

SIDE = 2048
PLOT = 256
EDGE = 32767
CORNERS = [(0, 0), *itertools.product((-EDGE - 1, EDGE - SIDE), repeat=2)]
NODE = "<12h2H"
LEAF = 0x8000
MONSTERS = "ZombieMan ShotgunGuy DoomImp Demon Cacodemon LostSoul Fatso Arachnotron"
PROPS = "ShortRedTorch ExplosiveBarrel BigTree TechPillar"
DOOR, WALK_DOOR, LIFT, TELEPORT, LINE_TELEPORT = 1, 90, 88, 97, 244


class AwkwardMap:
    """A hall divided into plots, each of which gets one of FEATURES."""

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self.seed = seed
        self.has_nodes = seed % 3 != 0  # if not, the engine builds its own
        self.data = MapData()
        self.hall = self.sector()
        self.corner = CORNERS[seed % len(CORNERS)]
        self.room(rect(0, 0, SIDE, SIDE))
        self.thing("Player1Start", (24, 24))
        plots = list(itertools.product(range(PLOT, SIDE, PLOT), repeat=2))
        dice.shuffle(plots)
        for middle, feature in zip(plots, itertools.cycle(self.FEATURES)):
            feature(self, *middle)
        if self.corner == (0, 0) and not self.has_nodes:
            self.far_corridors()
        for kind in dice.choices(MONSTERS.split(), k=60) + ["TeleportDest"] * 4:
            self.thing(kind, self.any_place())

    def sector(self, **properties):
        return self.data.sector(light=self.dice.choice((64, 112, 160)), **properties)

    def any_sector(self):
        floor = self.dice.choice((0, 0, 8, 24, 25, -64, 128, -32000))
        return self.sector(floor=floor, tag=self.dice.randrange(4),
                           ceiling=self.dice.choice((floor, floor - 8, 56, 128, EDGE)))

    def thing(self, kind, place):
        self.data.things.append(Thing(*place, self.dice.randrange(360), THINGS[kind]))

    def near(self, x, y, spread=100):
        return (x + self.dice.randint(-spread, spread),
                y + self.dice.randint(-spread, spread))

    def any_place(self):
        """On a vertex, in the middle of a line, or anywhere, the void included."""
        line = self.dice.choice(self.data.lines)
        return self.dice.choice((
            line.start, tuple((a + b) // 2 for a, b in zip(line.start, line.end)),
            self.near(SIDE // 2, SIDE // 2, SIDE // 2),
            self.near(SIDE // 2, SIDE // 2, SIDE * 2 // 3)))

    def moved(self, x, y):
        """The map is made at 0, 0 and moved, as zdbsp fails near the world's edge."""
        return [max(-EDGE - 1, min(EDGE, value + shift))
                for value, shift in zip((x, y), self.corner)]

    def room(self, shape):
        for start, end in edges(clockwise(shape)):
            self.data.line(start, end, self.hall)

    def far_corridors(self):
        """As long as the world, along two of its edges, and one just by the hall."""
        for y in (-EDGE, -160, EDGE - 128):
            self.room(rect(-EDGE, y, EDGE, y + 128))
            for x in (64 - EDGE, SIDE // 2, EDGE - 64):
                self.thing("DoomImp", (x, y + 64))

    def island(self, shape, inside, outside=None, **properties):
        """With no sector inside it, a pillar."""
        return [self.data.line(end, start, outside or self.hall, inside, **properties)
                for start, end in edges(clockwise(shape))]

    def sliver(self, x, y):
        end = self.near(x + 100, y, 20)
        self.island([(x - 100, y - 41), end, (end[0], end[1] + 1)],
                    self.dice.choice((None, self.any_sector())))

    def unclosed(self, x, y):
        inside = self.dice.choice((None, self.any_sector()))
        self.data.lines.remove(self.dice.choice(self.island(circle(x, y, 80), inside)))

    def self_referring(self, x, y):
        sector = self.any_sector()
        self.island(circle(x, y, 90, sides=5), sector, sector)

    def no_length(self, x, y):
        self.island(rect(x, y, x + 32, y + 32), None)
        for place in ((x, y), (x - 50, y)):
            self.data.line(place, place, self.hall, self.dice.choice((None, self.hall)),
                           flags=LineFlag.BLOCK_SOUND, special=TELEPORT)

    def overlapping(self, x, y):
        for shift in (0, 0, 24):
            self.island(rect(x - 64 + shift, y - 64, x + 32 + shift, y + 64),
                        self.dice.choice((None, self.any_sector())))

    def scribble(self, x, y):
        for _ in range(5):
            self.data.line(self.near(x, y), self.near(x, y), self.hall,
                           self.dice.choice((None, self.hall, self.any_sector())),
                           flags=self.dice.choice((0, 1, 2, LineFlag.BLOCK_SOUND)))

    def fan(self, x, y):
        """Many lines that meet at one vertex."""
        for end in circle(x, y, 100, sides=24):
            self.data.line((x, y), end, self.hall, self.hall, LineFlag.BLOCK_SOUND)

    def round_pillar(self, x, y):
        self.island(circle(x, y, 110, sides=90), self.dice.choice((None, self.hall)))

    def forest(self, x, y):
        for kind in self.dice.choices(PROPS.split(), k=40):
            self.thing(kind, self.near(x, y, self.dice.choice((0, 120, 120))))

    def machine(self, x, y):
        special = self.dice.choice((DOOR, WALK_DOOR, LIFT, TELEPORT, LINE_TELEPORT))
        self.island(rect(x - 64, y - 8, x + 64, y + self.dice.choice((-7, 64))),
                    self.any_sector(), special=special, tag=self.dice.randrange(4))

    FEATURES = (sliver, unclosed, self_referring, no_length, overlapping, scribble, fan,
                round_pillar, forest, machine, machine)

    def wad(self):
        wad = write_wad(self.data.lumps("MAP01"))
        if self.has_nodes:
            wad = with_nodes(wad, "--empty-blockmap")
        lumps = dict(read_wad(wad))
        self.add_flat_subsectors(lumps)
        for name, layout in (("THINGS", "<5h"), ("VERTEXES", "<2h"), ("NODES", NODE)):
            lumps[name] = b"".join(
                struct.pack(layout, *self.moved(x, y), *rest)
                for x, y, *rest in struct.iter_unpack(layout, lumps[name]))
        return write_wad(lumps.items())

    def add_flat_subsectors(self, lumps):
        """Parts some subsectors again along their parent's line, from either end."""
        nodes = [list(row) for row in struct.iter_unpack(NODE, lumps["NODES"])]
        leaves = list(struct.iter_unpack("<2H", lumps["SSECTORS"]))
        chosen = [(node, side) for node in nodes for side in (0, 1)
                  if node[12 + side] & LEAF and self.dice.random() < 0.3]
        for node in nodes:  # the root must stay last
            node[12:] = [child + (0 if child & LEAF else len(chosen))
                         for child in node[12:]]
        added = []
        for node, side in chosen:
            children = [LEAF | len(leaves)] * 2
            children[side] = node[12 + side]
            leaves.append((1, leaves[children[side] & ~LEAF][1]))
            sign = self.dice.choice((1, -1))
            node[12 + side] = len(added)
            added.append([*node[:2], sign * node[2], sign * node[3], *node[4:12],
                          *children[::sign]])
        lumps["NODES"] = b"".join(struct.pack(NODE, *row) for row in added + nodes)
        lumps["SSECTORS"] = b"".join(struct.pack("<2H", *row) for row in leaves)

    def written_place(self):
        x, y = self.moved(*self.any_place())
        return f"{max(x, -EDGE)} {max(y, -EDGE)}"

    def scenario(self):
        lines = [f"seed {self.seed}", "god", "weapon Shotgun"]
        for turn in range(16):
            lines += [f"noise {self.written_place()} 100", "wait 12"]
            if turn % 4 == 3:
                lines += [f"place player {self.written_place()}",
                          "hold 8 fire use forward"]
        return "\n".join([*lines, "save it.dsg", "load it.dsg", "wait 30", ""])
