"""Films animation.scn for the README, and takes the front end's pictures:

    PYTHONPATH=wads:tests python3 tests/manual/animation.py

The film starts at the line "# film". From there on, each `wait` and `hold` is cut
into pieces with a screenshot after each, which changes nothing in play.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from builder import read_pk3
from harness import ROOT, WADS, Game

SCENARIO = Path(__file__).with_name("animation.scn")
PICTURES = ROOT / "docs/images"
FILES = [WADS / "stealth.pk3", WADS / "missions.pk3"]
FRAME_TICS = 3
QUALITY = 38  # of WebP, which keeps it under 1.5 MB


def play(game, script, warp=1, height=480):
    game.write("film.cfg", f"""window_width 854\nwindow_height 480\nwidescreen 3
        current_video_height {height}\nscreenblocks 11\nstealth_hints 0\n""")
    return game(script, files=FILES, warp=warp, timeout=600,
                args=["-skill", 3, "-config", "film.cfg"]).ok()


def filmed(script, shoot="screenshot {:04}.png".format):
    lead, scene = script.split("# film\n")
    lines, tic = [], 0
    for line in scene.splitlines():
        verb, tics, *keys = [*line.split("#")[0].split(), "", ""]
        if verb not in ("wait", "hold"):
            lines.append(line)
            continue
        for tic in range(tic + 1, tic + 1 + int(tics)):
            lines.append(" ".join([verb, "1", *keys]))
            if tic % FRAME_TICS == 0:
                lines.append(shoot(tic))
    return lead + "\n".join(lines) + "\n"


def save_film(folder, path):
    first, *rest = (Image.open(frame) for frame in sorted(folder.glob("0*.png")))
    first.save(path, save_all=True, append_images=rest, quality=QUALITY,
               duration=1000 * FRAME_TICS // 35, kmax=0)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        game = Game(scratch)
        play(game, filmed(SCENARIO.read_text()))
        save_film(game.folder, PICTURES / "sneaking.webp")
        play(game, "wait 1\nscreenshot briefing.png", warp=4, height=600)
        briefing = Image.open(game.folder / "briefing.png").convert("RGB")
    briefing.quantize(64).save(PICTURES / "briefing.png", optimize=True)
    title = read_pk3(FILES[1].read_bytes())["graphics/titlepic.png"]
    title = Image.open(io.BytesIO(title))
    title.resize((856, 480)).save(PICTURES / "title.png", optimize=True)


if __name__ == "__main__":
    main()
