"""The course's bundled positions, held against the coach and the catalogue as they are now."""

import pytest

from gin.bots.master.evaluation import evaluate
from gin.bots.thinking import finish
from gin.coach import student
from gin.coach.chapters import CHAPTERS, next_chapter, taught_by
from gin.coach.course import exercises
from gin.coach.hint import hint_from
from gin.coach.principle_codes import PRINCIPLES
from gin.coach.puzzles import is_right
from gin.profile.course import GOAL
from gin.profile.grades import KINDS
from gin.text.course import chapter_rule
from gin.text.leaks import leak_principles
from gin.text.principles import principle_detail, principle_rule

AGAIN = "python -m tools.course makes the positions again"


def test_each_principle_is_a_chapter_in_its_own_words_and_the_last_two_are_the_special_cases():
    assert taught_by(CHAPTERS[-1]) == list(PRINCIPLES) and CHAPTERS[-2:] == ("oklahoma", "score")
    for each in PRINCIPLES:
        assert chapter_rule(each) == f"{principle_rule(each)} {principle_detail(each)}"


def test_every_leak_leads_to_a_chapter():
    assert all(leak_principles(kind) for kind in KINDS)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_s_positions_are_solved_by_what_it_has_taught_and_the_coach_agrees(chapter):
    found, named = exercises()[chapter], []
    assert len(found) > 2 * GOAL, AGAIN
    known = {*taught_by(chapter), *PRINCIPLES[: student.FIRST_CHAPTERS]}
    for exercise in found:
        view = exercise.view
        evaluation = finish(evaluate(view))
        hint = hint_from(view, evaluation, exercise.trap)
        assert is_right(view, evaluation, student.choose(view, known)), AGAIN
        assert hint.loss >= 1.5 and hint.principle in taught_by(chapter), AGAIN
        named.append(hint.principle)
    if chapter != "oklahoma":  # one may be the opposite case, from an earlier chapter
        assert named[0] == chapter and named.count(chapter) >= len(found) - 1, AGAIN


def test_the_closing_chapters_are_played_under_oklahoma_and_near_the_target():
    assert all(each.view.hand.table.limit <= 5 for each in exercises()["oklahoma"])
    leaders = [each.view.scores.index(max(each.view.scores)) for each in exercises()["score"][:3]]
    assert set(leaders) == {0, 1} and all(max(e.view.scores) >= 90 for e in exercises()["score"])


def test_no_position_is_set_twice():
    ids = [each.id for found in exercises().values() for each in found]
    assert len(set(ids)) == len(ids)


def test_the_next_chapter_is_the_first_unfinished_one_going_round():
    first, second, *others = CHAPTERS
    done = frozenset("abc")
    assert next_chapter({first: frozenset("ab"), "dropped": done}) == first
    assert next_chapter({first: done}) == second
    assert next_chapter({}, after=second) == others[0]
    assert next_chapter(dict.fromkeys(others, done), after=second) == first
    assert next_chapter(dict.fromkeys(CHAPTERS, done)) is None
