"""The record against each level, what it suggests, and the remark on a result."""

from functools import reduce
from pathlib import Path

import pytest

from gin.engine.record import Record
from gin.engine.scoring import standings
from gin.profile import ladder
from gin.profile.history import entry_of
from gin.profile.remarks import Remark, remark
from gin.profile.summary import SUMMARY, Summary
from tests.engine.deals import casual_match, rules
from tests.profile.matches import quick_win
from tests.store.fakes import fake_store

WIN = entry_of("old", quick_win())._replace(house_rules=False, my_total=101, their_total=100)
# W and L are standard matches; w had help, and h and k (lost) house rules.
KINDS = {
    "W": WIN,
    "L": WIN._replace(result="lost"),
    "w": WIN._replace(helped=True),
    "h": WIN._replace(house_rules=True),
    "k": WIN._replace(house_rules=True, result="lost"),
    "v": WIN._replace(result="void"),
}
# Seat 0 wins it, after the other has scored and without ever being far behind.
PLAIN = next(
    match
    for match in (casual_match(rules(), seed) for seed in range(99))
    if remark(Record(match, {"level": "intermediate"}), None) is None and match.winner == 0
)


def after(results, level="intermediate", summary=None):
    entries = [KINDS[letter]._replace(level=level) for letter in results]
    return reduce(Summary.after, entries, summary or Summary.empty())


def said(earlier, match=PLAIN, **meta):
    record = Record(match, {"id": "new", "level": "intermediate"} | meta)
    return remark(record, after(earlier).after(entry_of("new", record)))


def test_the_record_counts_every_decided_match():
    assert after("WLwhv").records["intermediate"][:7] == (3, 1, 1, 1, 2, 1, "WL")


@pytest.mark.parametrize(
    ("results", "level"),
    [
        *[(results, "expert") for results in ("WWW", "WLWWW", "LLLWWWW", "WkWW")],
        *[(results, "beginner") for results in ("LLL", "LLWLL")],
        *[(results, None) for results in ("", "WW", "WLWW", "WWWWL", "www", "WWWw", "hhh", "kkk")],
    ],
)
def test_a_move_is_suggested_only_on_clear_and_fair_results(results, level):
    offer = ladder.suggestion(after(results))
    assert (offer and offer.level) == level


def test_it_does_not_nag():
    assert not ladder.suggestion(after("WWW", "master"))
    assert not ladder.suggestion(after("LLL", "beginner"))
    assert not ladder.suggestion(after("WWW", summary=after("LLL", "expert")))
    assert not ladder.suggestion(after("L", "master", after("WWW")))


def test_a_first_is_claimed_only_with_what_qualifies_it():
    assert said("LL") == Remark("first")
    assert said("", help=["hint"]) == Remark("first-helped")
    assert said("", quick_win().match) == Remark("first-house")
    assert said("w") == Remark("first-unaided")
    assert said("h") == Remark("first-standard")
    assert said("", help=["imported"]) is None


def test_runs_and_records_own_up_to_help():
    assert said("LWw") == Remark("run", 3, helped=1)
    assert said("wWL", help=["hint"]) == Remark("record", 3, 4, 2)
    assert said("wW", seat=1)[1:] == (2, 3, 1)
    assert said("", seat=1) == Remark("first-match")


def test_the_widest_win_needs_earlier_ones_and_no_help():
    assert said("WWL").kind == "widest"
    assert said("WL").kind == said("WWWL", help=["hint"]).kind == "record"


def test_a_summary_that_ends_with_another_match_says_nothing_of_this_one():
    assert remark(Record(PLAIN, {"id": "new", "level": "intermediate"}), after("W")) is None


def test_a_remark_on_the_play_is_borne_out_by_the_scores():
    kinds = set()
    for seed in range(40):
        match = casual_match(rules(), seed)
        race = [each.scores for each in standings(match.rules, (h.result for h in match.hands))]
        for me in (0, 1):
            if found := remark(Record(match, {"level": "expert", "seat": me}), None):
                kinds.add(found.kind)
                assert (match.winner == me) == (found.kind != "close")
                assert (
                    found.number
                    == {
                        "shutout": race[-1][1 - me],
                        "comeback": max(scores[1 - me] - scores[me] for scores in race[:-1]),
                        "close": 100 - race[-1][me],
                    }[found.kind]
                )
    assert kinds == {"shutout", "comeback", "close"}


def read(text):
    return fake_store({"summary": text}).open(SUMMARY).value


def test_version_1_opens_and_anything_else_is_worked_out_again():
    text = (Path(__file__).parents[1] / "fixtures/summary-1.json").read_text()
    assert read(text) == read(SUMMARY.format.dump(after("WLw"))) == after("WLw")
    for bad in (None, "[]", text[:-9], text.replace(": 1,", ": 2,", 1), text.replace("won", "x")):
        assert read(bad) is None
