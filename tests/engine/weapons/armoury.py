"""A case is a few lines of DECORATE, and a scenario that must pass.

The player stands at the origin and faces east, where `d`, a Dummy, stands 256
away. He holds the Gun with all its ammunition, unless the case starts otherwise.

Steps are separated by `;`. "player.ammo == 5" is an `expect`, "Ball == 1" counts
a class, "sound pistol" and "noise weapon 40" look in the trace, and the rest are
scenario commands. The part of the DECORATE between << and >> is what the case
tests: it must pass with that part, and fail without it.
"""

import functools
import re
from dataclasses import dataclass

from builder import Level, rect

HELPERS = """
actor Dummy { Monster Health 1000 Radius 20 Height 56 Mass 10000000 +NOBLOOD
  States { Spawn: TROO B -1 Stop Death: TROO M -1 Stop } }
actor Ball { Projectile Radius 4 Height 4 Speed 10 Damage (7)
  States { Spawn: BAL1 A -1 Stop Death: BAL1 C -1 Stop } }
actor Token : Inventory { Inventory.MaxAmount 99 }
actor Round : Ammo { Inventory.Amount 4 Inventory.MaxAmount 20
  States { Spawn: CLIP A -1 Stop } }
actor Dart : Ammo { Inventory.MaxAmount 8 }
actor Arm : Weapon { States {
  Spawn: SHOT A -1 Stop
  Select: PISG A 1 A_Raise Loop
  Deselect: PISG A 1 A_Lower Loop
  Ready: PISG A 1 A_WeaponReady Loop
  Fire: PISG B 4 Goto Ready
  Yes: SHTG A -1 Stop } }
"""

ROUNDS = 'Weapon.AmmoType "Round" Weapon.AmmoUse 1'
DARTS = 'Weapon.AmmoType2 "Dart" Weapon.AmmoUse2 1'
ARMED = "spawn d Dummy 256 0 180; weapon Gun"
CLOSE = "spawn d Dummy 50 0 180; weapon Gun"
UNARMED = "spawn d Dummy 256 0 180; wait 20"


@functools.cache
def firing_range():
    level = Level()
    level.sector(rect(-512, -512, 1024, 512), ceiling=256, light=128)
    level.player(0, 0, 0)
    level.player(0, 128, 0, number=2)
    return level.wad()


def gun(code="", settings="", states="", name="Gun : Arm"):
    """Fire and AltFire run the code in their second tic, and rest for five."""
    frames = "\n".join(f"PISG B 0 {line}" for line in code.split("\n"))
    attacks = "".join(f"{label}: PISG B 1\n{frames}\nPISG C 5\nGoto Ready\n"
                      for label in ("Fire", "AltFire"))
    return f"actor {name} {{ {settings}\nStates {{\n{attacks}{states}\n}} }}\n"


def scenario(steps):
    def command(step):
        step = re.sub(r"^(until |always |)(\w+)\.(\S+ )", r"\1\2 \3", step)
        if re.match(r"[A-Z]\w* [=!<>]", step):
            return f"expect count {step}"
        return f"expect {step}" if re.match(r"\w+ \S+ (==|!=|<|>)", step) else step
    return "\n".join(command(step.strip()) for step in steps.split(";")) + "\n"


@dataclass
class Case:
    words: str  # the rows of the vocabulary that it stands for
    decorate: str
    steps: str
    start: str = ARMED
    args: tuple = ()

    def __str__(self):
        return self.words.split()[0]

    def run(self, game, tested=True):
        """What went wrong, or an empty string."""
        text = re.sub(r"<<(.*?)>>", r"\1" if tested else "", self.decorate, flags=re.S)
        steps = [step.strip() for step in f"{self.start};{self.steps}".split(";")]
        traced = {step for step in steps if step.startswith(("sound ", "noise "))}
        script = scenario(";".join(s for s in ["sounds on", *steps] if s not in traced))
        run = game(script, decorate=HELPERS + text, level=firing_range(), warp=1,
                   args=self.args)
        assert run.code in (0, 1, 2), run.output
        assert not re.search(r"mod\.dec:.*error", run.output), run.output
        traced -= {f"sound {event['name']}" for event in run.of("sound")}
        noises = {f"noise {e['kind']} {e['loudness']}" for e in run.of("noise")}
        traced -= noises or {"noise none"}
        return run.output if run.code else f"no {traced}" if traced else ""
