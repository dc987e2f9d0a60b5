import pytest

from gin.profile.copies import further
from tests.profile.matches import other_win, playing, quick_win

FURTHER = playing("take", "discard TS")


@pytest.mark.parametrize(
    ("one", "other", "kept"),
    [
        (playing("take"), FURTHER, FURTHER),
        (playing("take"), playing("take"), playing("take")),
        (playing("take"), quick_win(), quick_win()),
        (playing("take", help=["take-back"]), playing("take"), playing("take", help=["take-back"])),
        (playing("take"), playing("pass", "pass"), None),
        (playing("take"), other_win(), None),
        (FURTHER, quick_win(), None),
        (playing("take", name="b"), FURTHER, None),
        (playing("take", help=["take-back"]), FURTHER, None),
        (playing("take", help=["take-back"]), quick_win(), None),
    ],
)
def test_a_copy_gives_way_only_to_one_that_has_all_its_play(one, other, kept):
    assert further(one, other) == further(other, one) == kept


def test_help_taken_on_either_copy_stays_with_the_match():
    theirs = playing("take", "discard TS", help=["known-deal"])
    kept = further(playing("take", help=["hint"], helped_moves=[[1, 1]]), theirs)
    assert (kept.match, kept.meta["help"]) == (theirs.match, ["hint", "known-deal"])
    assert kept.meta["helped_moves"] == [[1, 1]]
