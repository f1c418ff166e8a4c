"""The README's animation shows what it is said to."""

from animation import PICTURES, SCENARIO, filmed, play


def test_a_torch_goes_out_a_guard_remarks_and_the_player_slips_by(game):
    script = SCENARIO.read_text().replace("# film", "sounds on\n# film")
    whole, cut = play(game, script), play(game, filmed(script, lambda tic: ""))
    assert any("dark" in sound["name"] for sound in whole.of("sound", "thing7"))
    assert whole.of("seen") == [] and cut.events == whole.events


def test_it_is_small():
    assert (PICTURES / "sneaking.webp").stat().st_size < 1_500_000
