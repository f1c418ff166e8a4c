"""The tools' sounds, mixed from bursts of tone and noise as the footsteps are."""

from voices.steps import Burst, mixed, noise, thud
from voices.studio import Studio


def _chinks(*notes: tuple[int, float]) -> list[Burst]:
    """Pieces of glass landing: each a pitch and a time, the later the softer."""
    return [Burst(f"sine {hertz}", 0.4, -5 - round(28 * start), start)
            for hertz, start in notes]


# Each with its peak, in dB.
SOUNDS = {
    "swing": (-12, [noise(520, 0.5, 0, 0, 0.1), noise(1100, 0.3, -7, 0.05, 0.06)]),
    "thump": (-3, [thud(130, 0.5), noise(420, 0.22, -3), noise(1500, 0.06, -9)]),
    "loose": (-7, [noise(2400, 0.05, 0), Burst("sawtooth 165/120 lowpass 1200", 0.7),
                   thud(210, 0.2, -4), noise(3000, 0.5, -14, 0.03, 0.03)]),
    "cock": (-14, [*(noise(2100 + 150 * i, 0.05, -5, 0.045 * i) for i in range(4)),
                   noise(1300, 0.12, 0, 0.22), Burst("sine 640", 0.14, -8, 0.22)]),
    "splash": (-4, [*_chinks((4100, 0)), noise(1200, 0.9, 0, 0, 0.02),
                    noise(3600, 1.3, -5, 0.04, 0.06),
                    Burst("sine 340/1600", 0.25, -8, 0.06),
                    Burst("sine 560/2100", 0.2, -12, 0.19)]),
    "rattle": (-3, [burst for i in range(7) for burst in (
        noise(2800, 0.07, -2, 0.05 * i),
        Burst(f"sine {1480 + 390 * (i % 2)}", 0.3, -5, 0.05 * i))]),
    "smash": (-2, [thud(320, 0.14, -5), noise(4200, 0.7, 0), noise(2200, 0.25, -2),
                   *_chinks((3130, 0), (4720, 0.02), (6050, 0.07), (3890, 0.13),
                            (5340, 0.2), (7010, 0.26), (4410, 0.37), (6420, 0.46))]),
    "take": (-9, [noise(900, 0.2, -3, 0, 0.02), *_chinks((1870, 0.03), (2510, 0.09))]),
}


def record(studio: Studio) -> dict[str, bytes]:
    """A WAV file for each name."""
    return {name: studio.sox([mixed(studio, bursts)], name, "-b 16 -c 1 -r 22050",
                             "highpass 40 reverse silence 1 0.002 0.02% fade t 0.01 "
                             f"reverse norm {peak}").read_bytes()
            for name, (peak, bursts) in SOUNDS.items()}
