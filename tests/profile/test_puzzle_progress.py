import json
from pathlib import Path

import pytest

from gin.engine.errors import GinError
from gin.engine.record import NewerVersion
from gin.profile.daily import shifted
from gin.profile.puzzles import Progress, Tries, merge_text

STORED = (Path(__file__).parent.parent / "fixtures/puzzles-1.json").read_text("utf-8").strip()


def text(**entries):
    return json.dumps({"format": "gin-puzzles", "version": 1, "puzzles": entries})


def test_the_first_version_is_read_whole():
    progress = Progress(STORED)
    assert progress["0a1b2c3d4e"] == Tries(("2026-12-20",), "2026-12-21")
    assert progress["5f1c9e 2 14"].back_on == "2026-12-24"
    assert not progress.returning(["5f1c9e 3 6"], "2027-06-01")
    assert not list(progress.untried(["5f1c9e 3 6"]))
    assert progress.text == STORED


def test_a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_solved():
    progress, days = Progress(), [shifted("2026-12-25", n) for n in range(100)]
    for day in days:
        if day == days[0] or progress.returning(["x"], day):
            progress.note("x", Tries((day,)))
    assert [days.index(day) for day in progress["x"].missed] == [0, 1, 4, 11, 25, 55, 85]
    progress.note("x", Tries(solved=days[-1]))
    assert not progress.returning(["x"], "2030-01-01")


def test_restoring_keeps_the_tries_of_both_devices_in_either_order_and_only_once():
    one = text(a={"missed": ["2026-01-01"]}, b={"solved": "2026-01-05"})
    other = text(a={"missed": ["2026-01-03"]}, b={"missed": ["2026-01-09"]}, c={"unclear": True})
    merged = merge_text(one, other)
    assert merged == merge_text(other, one) == merge_text(merged, other)
    assert Progress(merged)["a"].back_on == "2026-01-06"
    assert Progress(merged)["b"].solved and Progress(merged)["c"].unclear


def test_a_backup_replaces_damaged_progress_but_not_a_newer_release_s():
    assert merge_text("{", STORED) == merge_text(None, STORED) == STORED
    newer = STORED.replace('"version":1', '"version":2')
    for here, theirs in ((newer, STORED), (STORED, newer)):
        with pytest.raises(NewerVersion):
            merge_text(here, theirs)
    with pytest.raises(GinError):
        merge_text(STORED, '{"format": "gin-daily", "version": 1, "puzzles": {}}')


@pytest.mark.parametrize("entry", [7, {"missed": "x", "solved": 3}, {"missed": [[], "soon"]}])
def test_a_damaged_entry_is_a_puzzle_not_yet_tried(entry):
    assert Progress(text(a=entry))["a"] == Tries()
