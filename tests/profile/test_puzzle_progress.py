import json
from pathlib import Path

import pytest

from gin.profile.daily import shifted
from gin.profile.puzzles import PUZZLES, PuzzleProgress, Tries

STORED = (Path(__file__).parent.parent / "fixtures/puzzles-1.json").read_text("utf-8").strip()


def stored(**entries):
    return PuzzleProgress(entries)


def test_the_first_version_is_read_whole():
    progress = PUZZLES.format.load(STORED)
    assert progress["0a1b2c3d4e"] == Tries(("2026-12-20",), "2026-12-21")
    assert progress["5f1c9e 2 14"].back_on == "2026-12-24"
    assert not progress.returning(["5f1c9e 3 6"], "2027-06-01")
    assert not list(progress.untried(["5f1c9e 3 6"]))
    assert json.loads(PUZZLES.format.dump(progress)) == json.loads(STORED)


def test_a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_solved():
    progress, days = PuzzleProgress(), [shifted("2026-12-25", n) for n in range(100)]
    for day in days:
        if day == days[0] or progress.returning(["x"], day):
            progress = progress.noted("x", Tries((day,)))
    assert [days.index(day) for day in progress["x"].missed] == [0, 1, 4, 11, 25, 55, 85]
    progress = progress.noted("x", Tries(solved=days[-1]))
    assert not progress.returning(["x"], "2030-01-01")


def test_restoring_keeps_the_tries_of_both_devices_in_either_order_and_only_once():
    one = stored(a={"missed": ["2026-01-01"]}, b={"solved": "2026-01-05"})
    other = stored(a={"missed": ["2026-01-03"]}, b={"missed": ["2026-01-09"]}, c={"unclear": True})
    merged = one.merged(other)
    assert merged == other.merged(one) == merged.merged(other)
    assert merged["a"].back_on == "2026-01-06"
    assert merged["b"].solved and merged["c"].unclear


@pytest.mark.parametrize("entry", [7, {"missed": "x", "solved": 3}, {"missed": [[], "soon"]}])
def test_a_damaged_entry_is_a_puzzle_not_yet_tried(entry):
    assert stored(a=entry)["a"] == Tries()
