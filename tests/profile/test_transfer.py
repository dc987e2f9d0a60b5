import pytest

from gin.engine.record import Record
from gin.profile.transfer import leaves_in_place, playable
from gin.web.play.seal import is_sealed
from tests.profile.matches import other_win, playing, quick_win


@pytest.mark.parametrize("meta", [{}, {"id": None}, {"id": 7}, {"id": "x" * 101}, {"id": "\n"}])
def test_a_record_with_no_usable_id_is_the_same_match_each_time(meta):
    records = (quick_win(), quick_win(), other_win(), playing("take"), playing("take"))
    ids = [playable(Record(record.match, meta), "expert").meta["id"] for record in records]
    assert ids[0] == ids[1] and ids[3] == ids[4] and len(set(ids)) == 3


def test_an_import_keeps_its_id_and_counts_as_help():
    meta = playable(playing("take", name="mine"), "expert").meta
    assert (meta["id"], meta["help"], meta["level"]) == ("mine", ["imported"], "expert")


def test_a_finished_import_does_not_cost_the_match_under_way():
    assert leaves_in_place(quick_win("b"), playing("take"))
    assert leaves_in_place(other_win(), playing("take"))
    assert not leaves_in_place(quick_win(), playing("take"))  # it is that match's own ending
    assert not leaves_in_place(playing("pass", name="b"), playing("take"))
    assert not leaves_in_place(quick_win(), None)


def test_an_export_reveals_only_a_deal_that_is_in_play_and_unknown():
    assert is_sealed(playing("take", help=["hint"]))
    assert not is_sealed(playing("take", help=["known-deal"]))
    assert not is_sealed(quick_win())
