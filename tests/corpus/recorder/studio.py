"""Makes a corpus's entries, and replays each to learn what to expect of it."""

import dataclasses
import json
import lzma
import re
import shlex
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.paths import BUILD, FREEDOOM1, FREEDOOM2, ROOT
from harness.worlds import romp

from ..replay import THINNING, Entry, replay, run, stage
from ..seal import digest

PLAYBACK = "-timedemo demo.lmp -nodraw -noblit -nosound -nogui -noautoload".split()

# The player first stands still, so that a game loaded from the menu or with
# -loadgame, which no scenario can drive, has checksums to be held to as well.
OPENING = f"load game.dsg\nshow all\nwait {2 * THINNING + 1}\n"


def require(condition, name, problem):
    if not condition:
        raise SystemExit(f"error: {name}: {problem}")


class Studio:
    def __init__(self, programs, scratch, edition):
        self.programs = programs
        self.edition = edition
        self.scratch = scratch
        self.folder = scratch / "corpus"
        self.entries = []

    def keep(self, path, content):
        """Adds a file to the corpus. One named *.xz is compressed."""
        data = content.encode() if isinstance(content, str) else content
        for place in (ROOT, BUILD, self.scratch):
            require(bytes(place) + b"/" not in data, path, f"it names {place}")
        if path.endswith(".xz"):
            data = lzma.compress(data)
        target = self.folder / path
        require(not target.exists() or target.read_bytes() == data, path,
                "two files have this name")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)
        return path

    def mods(self, mods):
        """Keeps files by name and content, and returns them as an entry lists them."""
        return {name: self.keep(f"mods/{name}" + ".xz" * name.endswith(".wad"), data)
                for name, data in mods.items()}

    def add(self, name, kind, command, options, files, **more):
        entry = Entry(self.folder, name, kind, shlex.split(command), options, files,
                      **more)
        first, second = (replay(entry, self.programs, self._workplace())
                         for _ in range(2))
        require(first.code == 0 and first.checksums, entry, first.output)
        entry.expected = first.summary()
        require(not entry.fault(second, exact=True), entry, "two replays differ")
        self.entries.append(entry)
        return first

    def play(self, name, command, script, mods=None, demo="demo.lmp", sequel=None,
             guest=None):
        """Plays a script, and keeps its demo, if one is named, and all its saves.

        `sequel` turns what the script showed into a script that goes on from a save.
        `guest` is a second player's script.
        """
        files = self.mods(mods or {})
        folder = self._workplace()
        head = f"edition {self.edition}\n"
        source = self.keep(f"made/{name}.scn", head + script)
        stage(self.folder, {**files, source: source}, folder)
        options = ["-script", source] + ["-record", "demo"] * bool(demo)
        if guest:
            options += ["-privateserver", "-nodes", "2"]
            script = {"guest.scn": self.keep(f"made/{name}-guest.scn", head + guest)}
            made = self._host(shlex.split(command), options, folder, files | script)
        else:
            made = run(self.programs, [*shlex.split(command), *options], folder)
        require(made.code == 0 and not re.search("cannot record|error", made.output),
                name, made.output)

        if demo:
            # The footer holds the command line, and playback ignores it.
            data = (folder / demo).read_bytes()
            kept = self.keep(f"demos/{name}.lmp", data[:data.rindex(b"\x80PWAD") + 1])
            played = self.add(name, "demo", command, PLAYBACK,
                              {**files, "demo.lmp": kept}, made_with=options)
            require(played.checksums == made.checksums[-len(played.checksums):], name,
                    "the demo is not the game that was recorded")

        for path in sorted(folder.glob("*.dsg")):
            title = name if path.stem == "game" else f"{name}-{path.stem}"
            text = sequel(made.shows) if sequel else romp(title, 280)
            self.add(title, "save", command, ["-script", "sequel.scn"], {
                **files,
                "game.dsg": self.keep(f"saves/{title}.dsg.xz", path.read_bytes()),
                "sequel.scn": self.keep(f"saves/{title}.scn",
                                        f"{head}{OPENING}{text}show all\n"),
            }, made_with=options)

    def reopen(self, name, original, command):
        """Adds an earlier save again, loaded by another command line."""
        save = next(entry for entry in self.entries
                    if (entry.name, entry.kind) == (original, "save"))
        self.add(name, "save", command, save.replay, save.files)

    def write_manifest(self):
        rows = [{key: value for key, value in dataclasses.asdict(entry).items()
                 if value and key != "folder"} for entry in self.entries]
        iwads = {path.name: digest(path) for path in (FREEDOOM1, FREEDOOM2)}
        text = json.dumps({"edition": self.edition, "iwads": iwads, "entries": rows},
                          indent=1)
        self.keep("manifest.json", text + "\n")

    def _host(self, command, options, folder, guest_files):
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        elsewhere = self._workplace()
        stage(self.folder, guest_files, elsewhere)
        with ThreadPoolExecutor() as pool:
            host = pool.submit(run, self.programs, [*command, *options, "-port", port],
                               folder)
            while f":{port:04X} " not in Path("/proc/net/udp").read_text():
                if host.done():
                    return host.result()
                time.sleep(0.02)
            run(self.programs, [*command, "-script", "guest.scn", "-connect",
                                f"127.0.0.1:{port}"], elsewhere)
        return host.result()

    def _workplace(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))
