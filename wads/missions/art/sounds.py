"""Machines, mixed from bursts as footsteps are, and voices with no radio."""

from collections.abc import Iterator

from voices.steps import Burst, mixed, noise, thud
from voices.studio import Studio

_FORM = "-b 16 -c 1 -r 22050"

# Each with its peak, in dB.
_BURSTS = {
    "doubt": (-8, [Burst("square 1320 lowpass 3000", 0.5, 0, start)
                   for start in (0, 0.16)]),
    "klaxon": (-3, [Burst(f"sawtooth {hertz} lowpass 2600", 2.4, 0, 0.45 * i, 0.02)
                    for i, hertz in enumerate((740, 554, 740, 554))]),
    "snip": (-8, [noise(3800, 0.08, 0), Burst("sine 880/110", 1.4, -8, 0.04)]),
    "hammer": (-1, [thud(90, 1.2), noise(1400, 0.3, -3), Burst("sine 611", 1.1, -9),
                    Burst("sine 1630", 0.8, -13), noise(5200, 0.9, -15, 0.25, 0.08)]),
    "steam": (-10, [noise(4600, 5, 0, 0, 0.1), thud(140, 0.3, -6)]),
    "ratchet": (-5, [burst for i in range(10) for burst in (
        noise(1500, 0.12, -2, 0.14 * i), Burst("sine 310", 0.3, -5, 0.14 * i))]),
    "rundown": (-3, [Burst("sawtooth 110/12 lowpass 700", 14), thud(70, 3, -2)]),
}

# These are played end to end, every two seconds.
_DRONES = {
    "engine": (-7, "sawtooth 55 synth 2.06 brownnoise mix gain -9 lowpass 600 "
                   "tremolo 8 55"),
    "water": (-12, "pinknoise gain -6 highpass 300 lowpass 4200 tremolo 3 15"),
}

# The servants' barks, and espeak-ng's voice, pitch and words a minute for them.
_LINES = {"heard1": "Is somebody there?", "heard2": "Mice again.",
          "seen1": "Who's that?", "seen2": "You can't be in here.",
          "flee1": "Help! Guards!", "flee2": "Don't hurt me!",
          "body": "Oh, no. Oh, no!", "calm": "I must be tired.",
          "idle1": "No rest for the likes of us.", "idle2": "Nearly morning."}
_VOICE = "-v en-gb+m4 -p 70 -s 185"
_TRIM = "reverse silence 1 0.002 0.05% fade t 0.01 reverse"


def record(studio: Studio) -> Iterator[tuple[str, bytes]]:
    """Each name, with its WAV file."""
    def finished(source: str, effects: str) -> bytes:
        return studio.sox([source], "finished", _FORM, effects).read_bytes()

    for name, (peak, bursts) in _BURSTS.items():
        yield name, finished(mixed(studio, bursts), f"highpass 40 {_TRIM} norm {peak}")
    for name, (peak, wave) in _DRONES.items():
        yield name, finished("-n", f"synth 2.06 {wave} fade t 0.02 0 0.02 norm {peak}")
    for name, text in _LINES.items():
        speech = studio.speak(_VOICE, text)
        yield name, finished(str(speech), f"gain -6 highpass 120 {_TRIM} norm -4")
