"""Runs the two programs, so that the same input always gives the same bytes."""

import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Studio:
    espeak: str
    sox_program: str
    folder: Path  # for work in progress

    def sox(self, inputs: list[str], name: str, form: str, effects: str) -> Path:
        """-R fixes the seed of the noises, and -D leaves out dither."""
        output = self.folder / f"{name}.wav"
        subprocess.run([self.sox_program, "-R", "-D", "-V1", *inputs, *form.split(),
                        output, *effects.split()], check=True)
        return output

    def speak(self, options: str, text: str) -> Path:
        output = self.folder / "speech.wav"
        subprocess.run([self.espeak, *options.split(), "-w", output, "--stdin"],
                       input=text.encode(), check=True)
        return output
