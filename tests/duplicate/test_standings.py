import pytest

from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.duplicate import judging
from gin.duplicate.standings import best_hand, rankings, running_record, season_table, widest_hand
from gin.engine.errors import GinError
from tests.duplicate.players import TERMS, contest_of, entry_by, scoring

EVENT = contest_of(
    scoring("Ann", 10, -20),
    scoring("Bob", 12, 30),
    scoring("Cy", 10, -20),
    scoring("Cy", 50, 50, number=2),
    scoring("Di", 5, 5)._replace(points=(5,)),  # still playing
)
LOSSES = {"ann:1": [0, 1], "bob:1": [1, 9], "cy:1": [0.5, 5], "cy:2": [0, 0]}


def test_rankings_share_places_and_leave_out_second_tries():
    assert [line[1:] for line in rankings(EVENT, LOSSES)] == [
        ("Bob", 1, 10, 3),
        ("Ann", 2, 1, 1),
        ("Cy", 2, 5.5, 2),
        ("Cy", None, 0, None),
    ]


def test_nobody_is_ranked_by_play_until_everyone_is():
    assert {line[3:] for line in rankings(EVENT, {"ann:1": [0, 1]})} == {(None, None)}


def test_the_notable_hands():
    assert best_hand(rankings(EVENT, LOSSES), LOSSES) == ("Ann", 2, 1, 5)
    assert widest_hand(EVENT) == (2, -20, 30)
    alone = contest_of(scoring("Ann", 10, -20))
    assert best_hand(rankings(alone, LOSSES), LOSSES) is widest_hand(alone) is None


def test_namesakes_stay_apart():
    event = contest_of(scoring("Jo", 1), scoring("jo", 2, player="z"))
    assert [line.name for line in rankings(event, {})] == ["jo (2)", "Jo"]
    assert [line.name for line in season_table([event], {"one": {}})] == ["jo (2)", "Jo"]


def test_a_namesake_keeps_their_own_score_when_the_other_is_absent():
    first, second = scoring("Jo", 1), scoring("Jo", 2, player="z")
    events = [contest_of(first, second), contest_of(second, scoring("Ann", 0), id="two")]
    assert [line[1:4] for line in season_table(events, {"one": {}, "two": {}})] == [
        ("Jo (2)", 2, 4),
        ("Ann", 1, 1),
        ("Jo", 1, 1),
    ]


def test_namesakes_in_one_challenge_each_have_their_own_record():
    weak, strong = scoring("Jo", 1), scoring("Jo", 9, player="z")
    contests = [contest_of(scoring("Ann", 5, mine=True), weak, strong, event="")]
    assert [running_record(contests, each) for each in (weak, strong)] == [(1, 0, 0), (0, 1, 0)]


def test_a_second_copy_of_a_contest_counts_for_nothing():
    me, bob = scoring("Ann", 5, mine=True), scoring("Bob", 0)
    copies = [contest_of(me, bob, id=id, event="") for id in ("one", "one~0123456789abcdef")]
    assert running_record(copies, bob) == (1, 0, 0)


def test_a_season_follows_a_member_to_a_new_browser_and_a_new_name():
    later = contest_of(
        scoring("ANN", 40, player="new"), scoring("Robert", -3, player="bob", named=2), id="two"
    )
    assert season_table([EVENT, later], {"one": LOSSES, "two": {"new:1": [2]}}) == [
        (1, "Robert", 2, 4, None),
        (2, "ANN", 2, 3.5, 1),
        (3, "Cy", 1, 1.5, 2.75),
    ]


def test_the_running_record_is_of_first_tries_against_that_person():
    me, bob = scoring("Ann", 5, mine=True), scoring("Bob", 0)
    rivals = [
        bob,
        scoring("Bob", 5),
        scoring("bob", 9, player="his tablet"),
        scoring("Bob", 9, number=2),
        scoring("Bob", 9, player="a made-up name", named=0),
        scoring("Cy", 9),
    ]
    contests = [contest_of(me, rival, event="") for rival in rivals] + [contest_of(me, bob)]
    assert running_record(contests, bob) == (1, 1, 1)


def test_an_entry_counts_once_and_cannot_be_replaced():
    bob = entry_by("beginner", "Bob")
    contest, renamed = contest_of(bob), bob._replace(name="Robert", named=2)
    assert contest.with_entries([renamed, bob]).entries == (renamed,)
    with pytest.raises(GinError, match="Bob already has a different result"):
        contest.with_entries([entry_by("intermediate", "Bob")])


def test_the_verdict_on_play_needs_a_gap_that_grows_with_the_hands():
    gap = judging.MARGIN + 0.1
    assert judging.better_player([0], [gap]) == 0 and judging.better_player([gap], [0]) == 1
    assert judging.better_player([0] * 4, [gap, 0, 0, 0]) is None


def test_two_players_part_in_one_position_with_the_coachs_view_of_each_move():
    entries, analyst = [entry_by("beginner", "Bob"), entry_by("intermediate", "Ann")], Analyst()
    at, (one, other), verdicts = finish(judging.parting(analyst, TERMS, entries, 0))
    assert one.positions[at] == other.positions[at] and one.hand.moves[at] != other.hand.moves[at]
    assert verdicts[0].best == verdicts[1].best
    assert finish(judging.given_up(analyst, judging.replay(TERMS, 0, entries[0].moves[0]))) >= (
        verdicts[0].loss
    )
    assert finish(judging.parting(analyst, TERMS, entries[:1] * 2, 0)) is None
