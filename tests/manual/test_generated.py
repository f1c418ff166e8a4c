"""The reference pages and the editors' files, which earshot-manual writes."""

import re
import shutil
import subprocess

import pytest
from editor_formats import read_builder, read_slade

from builder import Level, rect
from harness import BUILD, ROOT, WADS

UDB = ROOT / "editors/udb"
SLADE = ROOT / "editors/slade/earshot.txt"
SENSES_PAGE = ROOT / "docs/reference/senses.md"
GENERATED = sorted(path.relative_to(ROOT) for path in [
    *(ROOT / "docs/reference").glob("*.md"), *UDB.rglob("*.cfg"), SLADE])


def generate(*args):
    return subprocess.run([BUILD / "earshot-manual", *args], capture_output=True,
                          text=True, timeout=30)


@pytest.fixture
def copy(tmp_path):
    for folder in ("docs/reference", "editors", "wads/examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    assert generate(tmp_path).returncode == 0
    return tmp_path


def test_no_generated_file_is_stale():
    done = generate("--check", ROOT)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", GENERATED, ids=str)
def test_a_changed_file_is_found_and_mended(copy, name):
    fresh = (copy / name).read_text()
    for changed in (fresh + "\n", fresh[:-1], fresh.replace("e", "a", 1)):
        (copy / name).write_text(changed)
        done = generate("--check", copy)
        assert (done.returncode, done.stdout.splitlines()[0]) == (1, f"Stale: {name}")
        assert (copy / name).read_text() == changed
    (copy / name).unlink()
    assert generate(copy).stdout == f"Wrote {name}\n"
    assert (copy / name).read_text() == fresh


def test_a_renumbered_example_makes_the_things_stale(copy):
    source = copy / "wads/examples/decorate.txt"
    source.write_text(source.read_text().replace("15001", "15101"))
    assert "Earshot_things.cfg" in generate("--check", copy).stdout


def test_a_wrong_folder_is_refused(tmp_path):
    for folder in (tmp_path, tmp_path / "absent"):
        done = generate(folder)
        assert done.returncode == 2 and "No such file" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("page", [n for n in GENERATED if n.suffix == ".md"], ids=str)
def test_every_table_is_square(page):
    tables = re.findall(r"(?:^\|.*\n)+", (ROOT / page).read_text(), re.M)
    assert tables
    for table in tables:
        assert len({row.count("|") for row in table.splitlines()}) == 1, table


def sense_rows():
    """Name, default and limits of each sense property that is a number."""
    sets = SENSES_PAGE.read_text().split("## Acoustics")[0]
    return re.findall(r"^\| `(\w+)` \| (\S+) \| (\S+) to (\S+) \|", sets, re.M)


def test_the_engine_takes_the_limits_that_the_page_gives_and_no_more(game):
    rows = sense_rows()
    assert len(rows) > 30

    def faulty_lines(values):
        text = "".join(f"EXTEND ACTOR ZombieMan {{ {name} {value} }}\n"
                       for name, value in values)
        output = game.run("-check", decorate=text).output
        return {int(n) for n in re.findall(r"mod\.dec:(\d+):\d+: error", output)}

    assert not faulty_lines([(row[0], value) for row in rows for value in row[1:]])
    beyond = [(name, value) for name, _, low, high in rows
              for value in (int(low) - 1, int(high) + 1)]
    assert faulty_lines(beyond) == set(range(1, len(beyond) + 1))


@pytest.mark.parametrize("read, text", [
    (read_slade, "a { b = 1 }"), (read_slade, "a { b = { c d } }"),
    (read_slade, 'a { b = "x; }'), (read_slade, "a { b = c;"),
    (read_slade, "a { b = c/d; }"), (read_builder, "a = word;"),
    (read_builder, "a.b;"), (read_builder, "a { b; b; }"), (read_builder, "a = 1"),
    (read_builder, r'include("Includes\Things.cfg");')])
def test_the_readers_refuse_broken_text(read, text):
    with pytest.raises(ValueError):
        read(text)


def test_slade_has_the_senses_and_the_actions():
    language = read_slade(SLADE.read_text())["earshot"]
    assert set(language) == {":", "name", "case_sensitive", "comment_doc", "blocks",
                             "keywords", "properties", "constants", "functions"}
    assert {row[0] for row in sense_rows()} < set(language["properties"])
    assert {"CHASE_SEARCH", "SOLID", "SXF_SETMASTER"} < set(language["constants"])
    functions = language["functions"]
    assert functions["A_JumpIfMode"]["args"] == ["name mode, label label"]
    assert functions["A_Alarm"]["args"] == ["[decimal radius]"]
    parameter = r"(\w+ )?\w+|\[((\w+ )?\w+|\.\.\.)\]|"
    for name, function in functions.items():
        assert function["description"][0], name
        for part in function["args"][0].split(", "):
            assert re.fullmatch(parameter, part), name


def test_builder_game_includes_the_things():
    game = read_builder((UDB / "Configurations/Earshot_Doom2Doom.cfg").read_text())
    included = game["thingtypes"]["include"].replace("\\", "/")
    assert (UDB / "Configurations" / included).is_file()


def test_builder_script_has_the_senses():
    script = read_builder((UDB / "Scripting/Earshot_DECORATE.cfg").read_text())
    assert {row[0] for row in sense_rows()} < set(script["properties"])
    assert "PATROL" in script["constants"]
    assert set(script["keywords"]) == {"A_MakeNoise", "A_Forget", "A_Alarm",
                                       "A_SetSense", "A_Investigate",
                                       "A_JumpIfMode"}


def test_each_builder_thing_spawns_the_class_that_it_names(game):
    path = UDB / "Configurations/Includes/Earshot_things.cfg"
    things = {int(key): value for category in read_builder(path.read_text()).values()
              for key, value in category.items() if key.isdigit()}
    assert len(things) == 10
    level = Level("MAP01")
    level.sector(rect(0, 0, 1024, 256))
    level.player(64, 64)
    script = "".join(
        f"expect {level.thing(number, 200 + 100 * i, 128)} class == {thing['class']}\n"
        for i, (number, thing) in enumerate(things.items()))
    game(script, level=level, files=[WADS / "examples.pk3"]).ok()
