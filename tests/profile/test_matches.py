"""How two copies of a finished match are merged."""

from itertools import permutations

from gin.engine.match import Ended
from gin.engine.record import Record
from gin.profile.matches import FINISHED, corrected
from gin.store.declarations import Row
from gin.store.merging import original_id, place
from tests.profile.matches import other_win, quick_win, read_entry, row_of, write_entry

ONE, OTHER = row_of(quick_win()), row_of(other_win())


def graded(row, grades):
    return row._replace(head=write_entry(read_entry(row.head)._replace(grades=grades)))


def online(winner, **meta):
    played, meta = quick_win(level=None, **meta)
    return row_of(Record(played._replace(ended=Ended("abandoned", winner)), meta))


def history(*rows, merge=FINISHED.merge):
    """What is stored after these arrive one by one."""
    stored = {}
    for new in rows:
        copies = [row for row in stored.values() if original_id(row.id) == original_id(new.id)]
        row, _ = place(FINISHED, new, copies, merge)
        stored[row.id] = row
    return list(stored.values())


def results(rows):
    return sorted((row.body, read_entry(row.head).grades) for row in rows)


def test_two_endings_are_both_kept_with_their_own_grades_in_any_order():
    imported = graded(row_of(quick_win(help=["imported"])), "an import's")
    for rows in permutations([ONE, OTHER, graded(ONE, "90"), graded(OTHER, "60"), imported]):
        assert results(history(*rows)) == sorted([(ONE.body, "90"), (OTHER.body, "60")])


def test_devices_that_disagree_on_which_came_first_add_nothing_to_each_other():
    here, there = history(ONE, OTHER), history(OTHER, ONE)
    assert here[0] != there[0] and history(*here, *there) == here
    assert results(history(*reversed(there))) == results(here)


def test_one_ending_reached_on_two_devices_is_one_result():
    later = row_of(quick_win(finished="2027-01-01"))
    assert history(ONE, later) == history(later, ONE) == [ONE]


def test_an_online_match_has_one_result_and_a_backup_cannot_undo_its_correction():
    for first, second in permutations([online(0), online(1), online(None)], 2):
        (row,) = history(first, second, second, merge=corrected)
        assert row.body == second.body
        assert history(row, first) == history(first, row) == [row]
    assert len(history(online(0), online(0, seat=1))) == 2  # both players' backups on one device


def test_only_an_online_result_can_be_corrected():
    assert len(history(online(0), online(1, help=["imported"]), merge=corrected)) == 2
    assert len(history(ONE, OTHER, merge=corrected)) == 2


def test_damage_never_passes_for_another_ending():
    broken = ONE._replace(body=ONE.body.replace('"take"', '"tike"'))
    assert history(ONE, broken) == history(broken, ONE) == [ONE]


def test_a_row_from_a_newer_release_is_never_written_over():
    newer = Row("a", '{"version": 2}', '{"version": 2}')
    assert history(newer, newer) == [newer]
    first, second = history(newer, ONE, newer, ONE)
    assert first == newer and second.body == ONE.body
