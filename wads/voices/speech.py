"""Radio talk: the text of each Bark whose sound is "voice/RANK/NAME"."""

import re

from .studio import Studio

# espeak-ng's voice, pitch and words a minute.
RANKS = {
    "private": "-v en-us+m2 -p 58 -s 190",
    "sergeant": "-v en-us+m3 -p 18 -s 172",
    "officer": "-v en-gb-x-rp+m1 -p 42 -s 172",
}

_BARK = re.compile(r'^\s*Bark \w+, "(voice/(\w+)/\w+)", "(.+)"$', re.MULTILINE)

# Cuts the silence at both ends, narrows the band and squeezes what is left.
_RADIO = ("gain -9 silence 1 0.002 0.1% reverse silence 1 0.002 0.1% reverse "
          "highpass 320 lowpass 3200 equalizer 1800 1q 4 norm -6 "
          "compand 0.004,0.08 6:-60,-60,-36,-22,0,-10 0 -10 0.004 overdrive 5 0 "
          "norm -1 gain -l 9 gain -6 highpass 200 rate 8000 fade t 0.004 "
          "pad 0.02 0.02 norm -3")

# Four bits a sample are enough for a radio.
_FORM = "-e ima-adpcm"


def record(studio: Studio, decorate: str) -> dict[str, bytes]:
    """WAV files, by their sounds' names."""
    sounds = {}
    for name, rank, text in _BARK.findall(decorate):
        if name in sounds:
            raise ValueError(f"two lines have the sound {name}")
        speech = studio.speak(RANKS[rank], text)
        sounds[name] = studio.sox([str(speech)], "radio", _FORM, _RADIO).read_bytes()
    return sounds
