"""Footsteps, each mixed from a few bursts of tone or noise that die away."""

from typing import NamedTuple

from .studio import Studio


class Burst(NamedTuple):
    wave: str  # as sox's synth effect takes it, with any filters after it
    seconds: float  # in which it falls by 100 dB
    decibels: int = 0
    start: float = 0  # seconds
    attack: float = 0.002  # seconds


def thud(hertz: int, seconds: float, decibels: int = 0) -> Burst:
    return Burst(f"sine {hertz}/{hertz // 3}", seconds, decibels)


def noise(hertz: int, seconds: float, decibels: int, start: float = 0,
          attack: float = 0.002) -> Burst:
    return Burst(f"whitenoise bandpass {hertz} 1q", seconds, decibels, start, attack)


# A boot lands on its heel, and then on its sole.
STEPS = {
    "stone": [thud(150, 0.2, -4), noise(1700, 0.14, 0), noise(2600, 0.2, -9, 0.06)],
    "metal": [thud(170, 0.2, -5), noise(3200, 0.1, -2), Burst("sine 523", 0.5, -9),
              Burst("sine 1187", 0.55, -11), Burst("sine 2011", 0.45, -15)],
    "wood": [Burst("sine 190/150", 0.3), Burst("sine 415", 0.2, -7),
             noise(900, 0.12, -3), noise(600, 0.18, -9, 0.07)],
    "water": [noise(1100, 0.5, 0, 0, 0.03), noise(3400, 0.5, -6, 0.05, 0.04),
              Burst("sine 320/1500", 0.22, -8, 0.03),
              Burst("sine 520/1900", 0.18, -13, 0.12)],
    "earth": [thud(110, 0.22, -4), noise(700, 0.3, -2, 0, 0.012),
              Burst("whitenoise highpass 2200 tremolo 70 90", 0.36, -7, 0.02, 0.02)],
    "carpet": [thud(100, 0.24), noise(380, 0.26, -4, 0, 0.015)],
    "claw": [thud(130, 0.14, -7), noise(3600, 0.05, 0), noise(4200, 0.05, -3, 0.03),
             noise(3000, 0.07, -5, 0.065)],
    "paw": [thud(85, 0.42), noise(260, 0.3, -3, 0, 0.008), noise(1200, 0.1, -14)],
    "hoof": [thud(95, 0.36, -2), Burst("sine 640/480", 0.13), noise(1400, 0.08, -3),
             Burst("sine 820/600", 0.1, -8, 0.05)],
    "bone": [Burst("sine 1050", 0.08), noise(2300, 0.06, -2),
             Burst("sine 1480", 0.07, -4, 0.04), Burst("sine 880", 0.08, -7, 0.085)],
}

# Peaks, in dB. The rest are at -3.
_SOFT = {"carpet": -9, "earth": -5}

# No two steps in a row need sound the same.
_SPEEDS = (0.91, 1, 1.1)
_FORM = "-b 16 -c 1 -r 22050"


def mixed(studio: Studio, bursts: list[Burst]) -> str:
    inputs = ["-m"]
    for i, burst in enumerate(bursts):
        # sox's logarithmic fade falls by 100 dB, whatever its length.
        effects = (f"synth {burst.seconds} {burst.wave} gain -6 reverse "
                   f"fade l {burst.seconds} reverse fade t {burst.attack} "
                   f"norm {burst.decibels - 1} pad {burst.start}")
        inputs.append(str(studio.sox(["-n"], f"burst{i}", _FORM, effects)))
    return str(studio.sox(inputs, "mix", _FORM, ""))


def record(studio: Studio) -> dict[str, list[bytes]]:
    """A few WAV files for each sound's name."""
    sounds = {}
    for name, bursts in STEPS.items():
        mix = mixed(studio, bursts)
        finish = ("norm -1 gain -l 7 gain -6 rate 22050 highpass 40 "
                  "reverse silence 1 0.002 0.02% "
                  f"fade t 0.01 reverse norm {_SOFT.get(name, -3)}")
        sounds[f"step/{name}"] = [
            studio.sox([mix], "step", _FORM, f"speed {speed} {finish}").read_bytes()
            for speed in _SPEEDS]
    return sounds
