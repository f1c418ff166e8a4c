"""Every mission must be sneaked, and can be. See docs/campaign.md for the files."""

import pytest

from harness.campaign import (CONTROLS, FAIR_ENDS, MISSIONS, SCENARIOS, TICRATE, WAITS,
                              impatient_runs, scenarios)

LEAST_SECONDS = {4: 480, 5: 480}
LONGEST_DOOR = 6 * TICRATE

missions = pytest.mark.parametrize("mission", MISSIONS)


def each(wanted):
    return pytest.mark.parametrize("scenario", [s for s in SCENARIOS if wanted(s.kind)],
                                   ids=lambda s: s.name)


def listed(outcomes):
    return "\n".join(map(str, outcomes))


@missions
def test_it_has_two_quiet_ways_a_loud_one_and_an_escape(mission):
    assert len(scenarios(mission, "unseen")) >= 2
    assert scenarios(mission, "loud") and scenarios(mission, "spotted")


@each(lambda kind: True)
def test_it_uses_only_the_controls(scenario):
    assert {c.verb for c in scenario.commands} <= CONTROLS | WAITS | {"expect"}


@each(lambda kind: kind == "unseen")
def test_the_route_is_unseen_with_no_long_wait(game, scenario):
    outcome = scenario.play(game)
    outcome.run.ok()
    assert outcome.unseen, outcome
    assert outcome.longest_wait <= 30
    assert outcome.seconds >= LEAST_SECONDS.get(scenario.mission, 60)
    # So that no wait for a guard passes for one at a door.
    assert [c for c in scenario.impatient(running=True) if c.verb in WAITS
            and (c.verb != "wait" and c.words[1] != "player"
                 or int(c.words[-1]) > LONGEST_DOOR)] == []


@missions
def test_it_cannot_be_run(game, mission):
    outcomes = impatient_runs(game, mission, running=True)
    ends = [outcome.end for outcome in outcomes]
    assert not any(outcome.unseen for outcome in outcomes), listed(outcomes)
    assert ends.count("finished") <= 0.2 * len(ends), listed(outcomes)
    assert sum(end in FAIR_ENDS for end in ends) > len(ends) / 2, listed(outcomes)


@missions
def test_it_cannot_be_walked_without_waiting(game, mission):
    outcomes = impatient_runs(game, mission, running=False)
    # One that gets stuck before it is spotted might have gone on unseen.
    unspotted = [outcome for outcome in outcomes if not outcome.spotted]
    assert len(unspotted) <= 0.1 * len(outcomes), listed(outcomes)


@each(lambda kind: kind == "loud")
def test_running_and_shooting_wins_only_on_the_easiest(game, scenario):
    easiest, *harder = (scenario.play(game, skill=skill) for skill in (2, 3, 4))
    easiest.run.ok()
    assert easiest.end == "finished" and easiest.tally["kills"], easiest
    assert easiest.tally["spotted"] and easiest.run.of("noise", kind="run")
    assert {outcome.end for outcome in harder} <= FAIR_ENDS, listed(harder)


@each(lambda kind: kind == "spotted")
def test_being_seen_is_only_a_setback(game, scenario):
    outcome = scenario.play(game)
    outcome.run.ok()
    assert outcome.end == "finished" and outcome.tally["spotted"], outcome
    modes = outcome.run.of("mode")
    witness = next(event for event in modes if event["mode"] == "fight")
    later = modes[modes.index(witness):]
    hunters = {event["who"] for event in later if event["mode"] == "search"}
    assert any(event["who"] in hunters and event["mode"] in ("return", "patrol")
               for event in later), "nobody hunted him and gave up"
