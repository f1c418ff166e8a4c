"""The release's own scenarios, unchanged, with the command lines it gave them."""

import re

from harness.paths import ROOT

from .plays import MISSIONS

ENGINE = "earshot -iwad freedoom2.wad"


def add(studio, name, command, path, text, files=(), **more):
    script = path.rsplit("/", 1)[-1]
    files = {script: studio.keep(f"scenarios/{path}", text), **dict(files)}
    studio.add(name, "scenario", command, ["-script", script], files, **more)


def folder(studio, name, source, commands, files=(), pattern="*.scn"):
    for path in sorted((ROOT / source).glob(pattern)):
        options = " ".join(re.findall(r"^# options:(.*)$", path.read_text(), re.M))
        for way, command in commands.items():
            add(studio, f"{path.stem}{way}",
                command + options.replace("$WADS", "$MODS"), f"{name}/{path.name}",
                path.read_bytes(), files)


def tutorial_files():
    """Each file of docs/tutorial.md, as it stands after each of the page's edits."""
    page = (ROOT / "docs/tutorial.md").read_text()
    versions = {}
    for kind, name, body in re.findall(r"^```(\w+) (\S+)\n(.*?)^```$", page,
                                       re.M | re.S):
        if kind == "diff":
            old, new = ("".join(line[1:] for line in body.splitlines(True)
                                if line[0] in signs) for signs in ("- ", "+ "))
            body = versions[name][-1].replace(old, new)
        versions.setdefault(name, []).append(body)
    return versions


def tutorial(studio):
    versions = tutorial_files()
    stages = zip(["guard.dec", "silenced.dec"], versions["guard.dec"][-2:])
    guard, silenced = ({name: studio.keep(f"scenarios/tutorial/{name}", text)}
                       for name, text in stages)
    command = "earshot-play --yard -file guard.dec"
    add(studio, "tutorial-guard", command, "tutorial/guard.scn",
        versions["guard.scn"][-1], guard)
    add(studio, "tutorial", f"{command} -warp 3 -window", "tutorial/tutorial.scn",
        (ROOT / "tests/manual/tutorial.scn").read_bytes(), {**guard, **silenced},
        edit={"pipe": "editing", "source": "silenced.dec", "target": "guard.dec"})


def record(studio):
    # The others are long, and the saves and demos cover their ground.
    missions = "missions", "wads/missions/scenarios"
    for name in MISSIONS:
        folder(studio, *missions, {"": "earshot-play"}, pattern=f"{name}-loud.scn")
    folder(studio, *missions,
           {"-by-engine": f"{ENGINE} -file $MODS/stealth.pk3 $MODS/missions.pk3"},
           pattern="night-freight-spotted.scn")
    folder(studio, "examples", "wads/examples/scenarios", {
        "": "earshot-play --examples -warp 1",
        "-by-engine": f"{ENGINE} -file $MODS/examples.pk3 $MODS/yard.wad -warp 1"})
    source = studio.keep("scenarios/examples/decorate.txt",
                         (ROOT / "wads/examples/decorate.txt").read_bytes())
    folder(studio, "examples", "wads/examples/scenarios",
           {"-from-source": "earshot-play --yard -file examples"},
           {"examples/decorate.txt": source})
    folder(studio, "tests", "tests/scenarios", {"": ENGINE})
    tutorial(studio)
