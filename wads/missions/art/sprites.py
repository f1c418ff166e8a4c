"""Every frame, by the name that DECORATE gives it."""

from collections.abc import Iterator

from kit.mesh import Model, Pose
from kit.render import Pixels, in_world

from . import machines, people
from .shapes import AMBER_LIGHT, DEAD_LIGHT, GREEN_LIGHT, RED_LIGHT

Frames = Iterator[tuple[str, Pixels]]


def _all_round(sprite: str, frame: str, model: Model, mirror: str = "") -> Frames:
    """Five views. Flipped, three of them serve the frame `mirror`, or this one."""
    for view in range(1, 6):
        flipped = f"{mirror or frame}{10 - view}" if 1 < view < 5 else ""
        yield (f"{sprite}{frame}{view}{flipped}",
               in_world(Pose(yaw=135 + 45 * view)(model)))


def _single(sprite: str, frames: str, models: list[Model]) -> Frames:
    for frame, model in zip(frames, models, strict=True):
        yield f"{sprite}{frame}0", in_world(model)


def frames() -> Frames:
    for frame, lamp in zip("ABC", (GREEN_LIGHT, AMBER_LIGHT, RED_LIGHT)):
        yield from _all_round("MCAM", frame, machines.camera(lamp))
    yield from _single("MCAM", "DE", [Pose(yaw=240)(machines.camera(DEAD_LIGHT, 60)),
                                      machines.wrecked_camera()])

    for i, (frame, mirror) in enumerate(zip("ABCD", "CDAB")):
        yield from _all_round("MSRV", frame, people.person((i + 1) / 4), mirror)
    yield from _all_round("MSRV", "E", people.person(0))
    yield from _all_round("MSRV", "F", people.person(0, arms_up=True))
    yield from _single("MSRV", "GHIJ", [people.falling(a) for a in (15, 40, 68, 88)])
    yield from _single("MPRS", "AB", [people.prisoner(False), people.prisoner(True)])

    yield from _single("MPAN", "ABC", [
        machines.siren_panel(GREEN_LIGHT), machines.siren_panel(RED_LIGHT),
        machines.siren_panel(DEAD_LIGHT, cut=True)])
    yield from _single("MGEN", "ABC", [machines.generator(a) for a in (0, 24, 48)])
    yield from _single("MHAM", "ABC", [machines.steam_hammer(y) for y in (0, 14, 30)])
    yield from _single("MWHL", "ABC", [machines.sluice_wheel(a) for a in (0, 20, 40)])
    yield from _single("MBCN", "AB", [machines.beacon(DEAD_LIGHT),
                                      machines.beacon(AMBER_LIGHT)])
