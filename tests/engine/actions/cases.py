"""A case is a few lines of DECORATE, and what must come of them.

The actor under test is `a`, of class A, 256 east of the player and facing him.
It takes him as its target, runs the case's code in its second tic, and rests
on frame B. The label Yes shows frame C, and No frame D.

Checks are separated by `;`. "a.health == 5" is an `expect`, "Ball == 1" counts
a class, "sound pistol" looks in the trace, and the rest are scenario commands.
The objects that A makes are new0, new1 and so on.

The part of a case between << and >> is what it tests: the case must pass with
that part, and fail without it.
"""

import functools
import re
from dataclasses import dataclass

from builder import SKY, Level, rect

BLOCKS_PLAYERS = 0x2000  # a line flag of MBF21

HELPERS = """
actor Dummy { Monster Health 1000 Radius 20 Height 56 Mass 100000 Speed 8
  PainChance 256 +NOBLOOD
  States {
  Spawn: TROO B -1 Stop
  Yes: TROO C -1 Stop
  No: TROO D -1 Stop
  Pain: TROO H -1 Stop
  Death: TROO I 1 TROO M -1 Stop
  XDeath: TROO U -1 Stop
  Raise: TROO L -1 Stop } }
actor Mark { +NOBLOCKMAP +NOGRAVITY States { Spawn: BAL2 A -1 Stop } }
actor Ball { Projectile Radius 4 Height 4 Speed 10 Damage (7)
  States { Spawn: BAL1 A -1 Stop Death: BAL1 C -1 Stop } }
actor Token : Inventory { Inventory.MaxAmount 5 States { Spawn: BON1 A -1 Stop } }
"""

# It becomes new0, 100 behind A.
MINION = 'A_SpawnItemEx("Dummy", -100, 0, 0, 0, 0, 0, 0, SXF_SETMASTER)'


@functools.cache
def arena():
    level = Level()
    level.sector(rect(-1024, -1024, 1536, 1024), ceiling=256, light=255)
    level.sector(rect(0, 400, 200, 600), floor=40, ceiling=256)  # a step
    level.sector(rect(600, 400, 1000, 800), floor=-64, ceiling=256)  # a pit
    level.sector(rect(600, -800, 1000, -400), ceiling=256, ceiling_flat=SKY)
    level.sector(rect(-1000, 900, -900, 1000), floor=64, ceiling=256, tag=666)
    level.line((0, -500), (400, -500), block_monsters=True, flags=BLOCKS_PLAYERS)
    level.teleporter(rect(-600, -664, -400, -600), to=(1200, 0))
    level.solid(rect(-800, 300, -784, 700))
    level.door(rect(-800, 436, -784, 564))
    level.player(0, 0, 0)
    return level.wad()


@dataclass
class Case:
    words: str  # the rows of the vocabulary that it stands for
    decorate: str
    checks: str
    start: str = "spawn a A 256 0 180; wait 2"
    args: tuple = ()
    warp: int = 1
    level: bytes | None = None

    def __str__(self):
        return self.words.split()[0]

    def run(self, game, tested=True):
        """What went wrong, or an empty string."""
        text = re.sub(r"<<(.*?)>>", r"\1" if tested else "", self.decorate, flags=re.S)
        named = self.start.count("spawn ")
        checks = re.sub(r"\bnew(\d)", lambda n: f"actor{int(n[1]) + named}",
                        self.checks)
        steps = [s.strip() for s in f"{self.start}; {checks}".split(";")]
        sounds = {s.split()[1] for s in steps if s.startswith("sound ")}
        lines = [command(s) for s in steps if s and not s.startswith("sound ")]
        run = game("\n".join(["sounds on", *lines]), decorate=HELPERS + text,
                   level=self.level or arena(), warp=self.warp, args=self.args)
        assert run.code in (0, 1, 2) and "mod.dec" not in errors(run), run.output
        silent = sounds - {event["name"] for event in run.of("sound")}
        if run.code:
            return run.output
        return f"no {silent}" if silent else ""


def errors(run):
    return "".join(line for line in run.output.splitlines() if "error" in line)


def command(step):
    step = re.sub(r"^(until |always |)(\w+)\.(\S+ )", r"\1\2 \3", step)
    if re.match(r"[A-Z]\w* [=!<>]", step):
        return f"expect count {step}"
    plain = re.match(r"\w+ \S+ (==|!=|<=?|>=?) ", step)
    return f"expect {step}" if plain else step


def actor(code="", settings="", states=""):
    """Each line of the code is a frame of no tics."""
    frames = "\n".join(f"TROO A 0 {line}" for line in code.split("\n"))
    return f"""actor A : Dummy {{ var int user_n; var float user_f;
      var int user_list[3]; var float user_floats[3];
      {settings}
      States {{
      Spawn: TROO A 1
        TROO A 0 A_RearrangePointers(AAPTR_PLAYER1)
        {frames}
        TROO B -1
        Stop
      {states}
      }} }}
      """


def case(words, code, checks, settings="", states="", more="", **options):
    return Case(words, more + "\n" + actor(code, settings, states), checks, **options)


def holds(words, code, condition, *rest, **options):
    """After the code, the actor itself finds that the condition holds."""
    code = f'{code}\nA_JumpIf({condition}, "Yes")'
    return case(words, code, "a.frame == TROOC", *rest, **options)


def jumps(words, stays, goes, before="", **options):
    """The first call does not jump to its label L, and the second does."""
    stays = re.sub(r"\bL\b", '"No"', stays)
    goes = re.sub(r"\bL\b", '"Yes"', goes)
    return case(words, f"{before}\n{stays}\n<<{goes}>>", "a.frame == TROOC", **options)


def shot(words, ball, checks, settings="", call="", more="", **options):
    """A fires a Shot, which has those settings and is named new0."""
    return case(words, f'A_SpawnProjectile("Shot"{call})', checks, settings,
                more=f"actor Shot : Ball {{ {ball} }} {more}", **options)


def looping(action, tics=1, more=""):
    """States in which A repeats an action; its code must jump to Again."""
    return f"Again: TROO A {tics} {action}\n Loop\n {more}"


def repeats(words, action, checks, settings="", states="", before="", **options):
    return case(words, f'{before}\nA_Jump(256, "Again")', checks, settings,
                looping(action, more=states), **options)


NEAR = "spawn a A 50 0 180; wait 2"
WITH_B = "spawn b Dummy 128 0 0; spawn a A 256 0 180; wait 2"
