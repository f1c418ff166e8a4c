"""Follows docs/tutorial.md as a reader would. To take its pictures afresh:

    PYTHONPATH=wads:tests python3 tests/manual/tutorial.py

Every fenced block is carried out, by the first line of its fence:

    decorate FILE, scenario FILE   saved as that file
    diff FILE                      its - lines in that file become its + lines
    console                        each $ line is run, and prints what follows it;
                                   a line of ... stands for any lines

The game on the yard is played by tutorial.scn, and the next diff is made while it
runs. Any other game only has to start with the guard in it.
"""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from harness import BUILD, ROOT, Game

PAGE = ROOT / "docs/tutorial.md"
PICTURES = ROOT / "docs/images"

PLAYING = Path(__file__).with_name("tutorial.scn")
WINDOWLESS = {"-check", "-script", "-soundmap", "-lightmap"}


def printed_lines(output):
    """Without the engine's banner, which the page leaves out."""
    return [line for line in output.splitlines()
            if line and not re.match(r"Earshot \d", line)]


def matches(quoted, printed):
    pattern = "".join(r"(.*\n)*" if line == "..." else re.escape(line) + "\n"
                      for line in quoted)
    return re.fullmatch(pattern, "".join(line + "\n" for line in printed)) is not None


class Reader:
    """Starts at the top of a source tree that has been built."""

    def __init__(self, scratch):
        self.environment = Game(scratch).environment
        self.folder = Path(scratch, "earshot")
        self.folder.mkdir()
        (self.folder / "build").symlink_to(BUILD)
        self.game = None  # a command that waits for its edit

    def follow(self, page):
        for fence, body in re.findall(r"^```(.*)\n((?:.*\n)*?)```$", page, re.M):
            kind, _, name = fence.partition(" ")
            if kind in ("decorate", "scenario"):
                (self.folder / name).write_text(body)
            elif kind == "diff":
                edit = self.edit_in_play if self.game else self.edit
                edit(self.folder / name, body)
            else:
                assert kind == "console" and body.startswith("$ "), fence
                for entry in re.split(r"^\$ ", body, flags=re.M)[1:]:
                    self.type(*entry.splitlines())
        assert not self.game, "the game on the yard was never played"

    def edit(self, path, diff):
        def side(signs):
            return "".join(line[1:] for line in diff.splitlines(True)
                           if line[0] in signs)

        text = path.read_text()
        assert text.count(side("- ")) == 1, f"{path.name} lacks:\n{side('- ')}"
        path.write_text(text.replace(side("- "), side("+ ")))

    def edit_in_play(self, path, diff):
        pipe = self.folder / "editing"
        os.mkfifo(pipe)

        def edit_when_asked():
            with pipe.open("w"):
                self.edit(path, diff)

        threading.Thread(target=edit_when_asked, daemon=True).start()
        command, self.game = self.game, None
        self.run(f"{command} -script {shlex.quote(str(PLAYING))}",
                 ["...", "Senses reloaded"])

    def type(self, command, *quoted):
        words = shlex.split(command)
        if not words[0].startswith("earshot") or WINDOWLESS & set(words):
            self.run(command, quoted)
        elif "--yard" in words:
            self.game = command
        else:
            (self.folder / "start.scn").write_text("wait 35\nexpect living Guard > 0")
            self.run(f"{command} -script start.scn", quoted)

    def run(self, command, quoted):
        script = f'{{ {command}\n}} 2>&1; printf "%s\\n" $? "$PWD" "$PATH" >&2'
        done = subprocess.run(
            ["bash", "-c", script], cwd=self.folder, env=self.environment,
            stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
        status, folder, self.environment["PATH"] = done.stderr.splitlines()
        self.folder = Path(folder)
        assert matches(quoted, printed_lines(done.stdout)), \
            f"$ {command}\nprinted:\n{done.stdout}"
        fails = any(re.search(": (error|failed): ", line) for line in quoted)
        assert int(status) == int(fails), f"$ {command}\nexited with {status}"


def picture_names(page):
    return re.findall(r"\]\(images/tutorial-(.*?)\)", page)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        reader = Reader(scratch)
        reader.follow(PAGE.read_text())
        for name in picture_names(PAGE.read_text()):
            shutil.copy(reader.folder / name, PICTURES / f"tutorial-{name}")


if __name__ == "__main__":
    main()
