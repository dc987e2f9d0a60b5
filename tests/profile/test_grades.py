"""The grades that are stored with a match."""

from pathlib import Path

import pytest

from gin.coach.scale import COACH
from gin.profile.grades import counted, grades_in, is_due, read_grades, write_grades
from tests.profile.matches import quick_win, read_entry, row_of, write_entry

FIRST = (Path(__file__).parents[1] / "fixtures" / "grades-1.json").read_text().strip()
ENTRY = read_entry(row_of(quick_win()).head)


def test_version_1_is_read_and_counts_until_the_present_coach_has_graded_it_again():
    grades = read_grades(FIRST)
    assert grades == (
        True,
        [(12, 6.5), (9, 0)],
        {"feeding": 4.1, "late-knock": 2.4},
        [(1, 8, 4.1, "feeding"), (1, 20, 2.4, "late-knock")],
    )
    entry = read_entry(write_entry(ENTRY._replace(grades=FIRST)))
    assert list(counted([ENTRY, entry])) == [(entry, grades)]
    assert is_due(entry, COACH) and not is_due(
        entry._replace(grades=write_grades(grades, COACH)), COACH
    )
    assert read_grades(write_grades(grades, COACH)) == grades


def test_a_newer_version_is_neither_read_nor_written_over():
    newer = FIRST.replace('"version":1', '"version":2')
    assert grades_in(ENTRY._replace(grades=newer)) is None and not is_due(
        ENTRY._replace(grades=newer), COACH
    )


@pytest.mark.parametrize(
    "damage", [("]]}", ""), ("12,", "0,"), ("6.5", '"x"'), ("4.1", "-1"), ("[9,0.0]", "9")]
)
def test_damaged_grades_are_left_out_and_worked_out_again(damage):
    text = FIRST.replace(*damage)
    assert list(counted([ENTRY._replace(grades=text)])) == [] and is_due(
        ENTRY._replace(grades=text), COACH
    )
