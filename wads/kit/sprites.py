"""Every frame, by the name that wads/stealth/kit*.txt gives it."""

import math
import random
from collections.abc import Iterator

from . import materials as m
from .lamps import COLD
from .loot import VALUABLES
from .mesh import Model, Pose, ball, tube
from .render import Pixels, in_hand, in_world
from .tools import blackjack, bolt, bottle, crossbow, held, steadying_hand

Frames = Iterator[tuple[str, Pixels]]


def _weapons() -> Frames:
    # At rest, drawn back, falling, striking and following through.
    for frame, pose, elbow in (
            ("A", Pose(-28, 28, 14, to=(13, -14.5, 48)), (24, -32, 24)),
            ("B", Pose(-20, -4, -10, to=(15, -8, 48)), (22, -34, 30)),
            ("C", Pose(-15, 30, 24, to=(12, -3, 50)), (24, -24, 24)),
            ("D", Pose(-15, 36, 48, -8, to=(5, -8, 54)), (20, -24, 24)),
            ("E", Pose(-15, 40, 78, -16, to=(-1, -15, 52)), (16, -28, 26))):
        yield f"KJAK{frame}0", in_hand(held(blackjack(), 1.5, pose, elbow))

    aim = Pose(pitch=-11, to=(0, -13.2, 36))
    for frame, water, noise in (("A", True, True), ("B", True, False),
                                ("C", False, True), ("D", False, False)):
        yield f"KBOW{frame}0", in_hand(aim(crossbow(water, noise) + steadying_hand()))

    # At rest, drawn back, thrown and gone.
    full = Pose(to=(0, 4, 0))(bottle())
    for frame, grip, pose, elbow in (
            ("A", 3.3, Pose(-22, 10, 8, to=(14, -16, 52)), (25, -33, 26)),
            ("B", 3.3, Pose(-15, -20, -16, to=(16, -8, 48)), (24, -34, 28)),
            ("C", 3.3, Pose(-10, 30, 22, to=(11, -4, 58)), (22, -24, 28)),
            ("D", 9, Pose(48, 0, 72, -15, to=(4, -14, 62)), (18, -28, 28))):
        tool = [] if frame == "D" else full
        yield f"KTHR{frame}0", in_hand(held(tool, grip, pose, elbow))


def _pickups() -> Frames:
    yield "KPIKA0", in_world(Pose(roll=-86, yaw=-20, to=(-8, 3, 0), scale=0.9)(
        blackjack()))
    yield "KPIKB0", in_world(Pose(-70, -35, to=(0, 11, 0), scale=0.7)(
        crossbow(True, True)))
    yield "KPIKC0", in_world(Pose(to=(0, 8, 0), scale=0.85)(bottle()))
    for frame, water in (("D", True), ("E", False)):
        yield f"KPIK{frame}0", in_world(Pose(roll=-66, to=(-12, 2, 0), scale=0.8)(
            bolt(water, 2.4)))


def _missiles() -> Frames:
    for name, water in (("KWAT", True), ("KNOI", False)):
        model = Pose(to=(0, -16, 0), scale=0.6)(bolt(water, 2.4))
        for view in range(8):  # the first is from in front
            yield f"{name}A{view + 1}", in_world(
                Pose(pitch=90, yaw=180 + 45 * view, to=(0, 2, 0))(model))
    for frame, roll in zip("BC", (-84, -72)):
        yield f"KNOI{frame}0", in_world(Pose(roll=roll, to=(-9, 2, 0), scale=0.6)(
            bolt(False, 2.4)))
    for i, frame in enumerate("ABCDEF"):
        yield f"KBOT{frame}0", in_world(
            Pose(roll=20 + 60 * i, to=(0, 4, 0), scale=0.7)(bottle()))


def _burst(age: float, water: bool) -> Model:
    """Drops or splinters, flying apart and falling. Its age runs from 0 to 1."""
    chance, model = random.Random(1), []
    for _ in range(44 if water else 18):
        angle, speed = math.tau * chance.random(), 5 + 19 * chance.random()
        size = (1 + chance.random()) * (1.15 - 0.65 * age)

        def at(t: float) -> tuple[float, float, float]:
            return (speed * t * math.cos(angle),
                    4 + speed * t * (0.4 + 0.7 * math.sin(angle)) - 9 * t * t, speed)

        if water:
            model += tube(m.SPRAY, (*at(age * 0.72), size / 3), (*at(age), size),
                          up=(0, 0, 1), steps=1, sides=6)
        else:
            splinter = tube(m.GLASS._replace(glow=0.3), (0, 0, -1, size),
                            (0, 0, 2.5, 0.1), ends=0.2, steps=1, sides=3)
            model += Pose(70, roll=speed * 90 * (1 + age), to=at(age))(splinter)
    return Pose(to=(0, -3, 0))(model)


def _effects() -> Frames:
    for frame, age in zip("ABCD", (0.25, 0.5, 0.75, 1)):
        yield f"KSPL{frame}0", in_world(_burst(age, water=True))
        yield f"KSHD{frame}0", in_world(_burst(age, water=False))
    chance = random.Random(2)
    yield "KSHDE0", in_world([part for _ in range(12) for part in ball(
        m.GLASS, 22 * chance.random() - 11, 1, 16 * chance.random() - 8,
        0.8 + chance.random())])


def _lamps() -> Frames:
    for frame, lamp in zip("ABCDEFGH", COLD):
        yield f"KOUT{frame}0", in_world(lamp())


def _loot() -> Frames:
    for frame, valuable in zip("ABCDEFGHIJKL", VALUABLES):
        yield f"KLOT{frame}0", in_world(valuable())


def frames() -> Frames:
    for group in (_weapons, _pickups, _missiles, _effects, _lamps, _loot):
        yield from group()
