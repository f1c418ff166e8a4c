"""The maps and the mod that the tests of lamps and bodies share."""

from builder import Level, rect
from PIL import Image, ImageStat

LAMPS = """
EXTEND ACTOR RedTorch, Candlestick, ExplosiveBarrel { Light_Emit 128, 192 +DOUSABLE }
"""

# The pistol becomes a blackjack, and rockets become water.
TOOLS = """
ACTOR Thud : BulletPuff replaces BulletPuff { +KNOCKOUT }
ACTOR Drop replaces Rocket
{
    Projectile Radius 2 Height 2 Speed 40 Damage 0 DamageType Water
    States { Spawn: PLSS A 1
                    Loop
             Death: PLSE A 4
                    Stop }
}
Acoustics { Pistol 0 BulletImpact 0 RocketLauncher 0 MissileImpact 0 Flash Pistol 0 }
"""

GUARDS = """
EXTEND MONSTERS
{
    Vision_Threshold 40 Vision_FOV 140 Surprise_Damage 10000 Alert_Time 700
    +CHASE_SEARCH Persistence 10 +RETURN_HOME +NOTICE_CORPSES +NOTICE_LIGHTS +RELIGHT
    Hearing_Range 128 +PORTABLE
}
"""

KIT = LAMPS + TOOLS + GUARDS


def pool(lamp="RedTorch", **properties):
    """A hall of light 96 with a pool of 192 round `thing1`. The player is in it."""
    level = Level("MAP01", light=96)
    level.sector(rect(0, 0, 1024, 1024))
    level.sector(rect(416, 416, 608, 608), **{"light": 192, **properties})
    level.player(456, 512, 0)
    level.thing(lamp, 512, 512)
    return level


def hall(**properties):
    """A bright hall with a dark north-east corner. The player faces east."""
    level = Level("MAP01", light=192)
    level.sector(rect(0, 0, 1024, 512), **properties)
    level.sector(rect(768, 320, 1024, 512), light=0)
    level.player(128, 128, 0)
    return level


def lights(run, who="player"):
    return [event["light"] for event in run.of("show", who)]


def brightness(path, box):
    with Image.open(path) as image:
        return ImageStat.Stat(image.convert("L").crop(box)).mean[0]
