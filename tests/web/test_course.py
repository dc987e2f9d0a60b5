"""The course on the stand-in page, and the links that lead to its chapters."""

import pytest

from gin.bots.master.evaluation import evaluate
from gin.bots.thinking import finish
from gin.coach.chapters import CHAPTERS
from gin.coach.course import exercises
from gin.coach.principle_codes import PRINCIPLES
from gin.engine.cards import NAMES, each, label
from gin.profile.course import COURSE, GOAL
from gin.text.course import chapter_name, chapter_rule
from gin.text.principles import principle_name, principle_rule
from gin.web.features.course import reasons
from gin.web.features.review import story_model
from tests.web import saved_data
from tests.web.fake_page import position
from tests.web.pseudo_language import english_in
from tests.web.test_addresses import go, reload, where  # noqa: F401
from tests.web.test_puzzles import after_a_match_with_a_missed_take
from tests.web.test_review import reviewing

FIRST, SECOND = CHAPTERS[:2]
# The player lets a ten go by that would have made a run.
MISSED_TAKE = position(
    *("pass", "pass", "draw", "knock KC"),
    first="4H 5H 6H 9C 9D 9S JS QS 2D KC",
    upcard="TS",
    stock="KS",
)


def with_finished(*chapters):
    return {"course": COURSE.format.dump(dict.fromkeys(chapters, frozenset("abc")))}


def begin(page, chapter):
    page.click('#learn [data-action="course.open"]')
    page.click(f'#course-chapters [value="{chapter}"]')
    page.click("#chapter-start")


def play(page, move):
    if move.kind in ("discard", "knock"):
        page.tap(NAMES[move.card])
    page.click({"draw": "#stock", "take": "#discard-pile"}.get(move.kind, f"#{move.kind}"))


def best(exercise):
    return finish(evaluate(exercise.view)).best


def test_a_chapter_is_a_text_an_example_and_positions_until_three_are_solved(open_page):
    page, (_, missed, *others) = open_page(), exercises()[FIRST]
    page.press("The course")
    assert page.text("#course-next") == f"Chapter 1 of {len(CHAPTERS)} {chapter_name(FIRST)}"
    page.click("#course-next")
    assert page.text("#chapter-rule") == chapter_rule(FIRST) and page.text("#chapter-reason")
    page.press("See an example")
    assert page.text("#puzzle-verdict") == "Example" and page.shows('.mark[data-grade="best"]')
    assert "Best: " in page.heard and "course" not in page.stored
    page.press("Your turn")
    assert page.text("#puzzle small") == "1 of 3 · Classic" and not page.shows(".mark")
    play(page, missed.trap)
    assert page.text("#puzzle-verdict") == "Not the best" and "3 more to solve." in page.heard
    for exercise in others[:GOAL]:
        page.key("n")
        play(page, best(exercise))
        assert page.text("#puzzle-verdict") == "Correct"
    assert COURSE.format.load(page.stored["course"]) == {FIRST: {e.id for e in others[:GOAL]}}
    assert "puzzles" not in page.stored
    page.press("Next chapter")
    assert page.text("#chapter-title") == chapter_name(SECOND)
    assert where(page) == ("#course/chapter", "home", "chapter", "course")
    assert page.texts("#course-chapters small")[:2] == ["Finished", ""]
    assert page.text("#learn-note") == "Next: chapter 2 of the course."


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_position_that_is_solved_does_not_count_again(open_page, reload, reloaded):  # noqa: F811
    page, (_, solved, *others) = open_page(), exercises()[FIRST]
    begin(page, FIRST)
    page.press("Your turn")
    play(page, best(solved))
    page.press("Next")
    if reloaded:
        page = reload(page)
    for _ in others:
        page.press("Show answer")
        page.press("Next")
    assert set(page.cards.split()) == {NAMES[card] for card in each(others[0].view.hand.cards)}
    play(page, best(others[0]))
    assert page.heard.endswith("1 more to solve.")
    assert COURSE.format.load(page.stored["course"]) == {FIRST: {solved.id, others[0].id}}


def test_looking_up_another_chapter_keeps_the_exercise_for_a_reload(open_page, reload):  # noqa: F811
    page = open_page()
    begin(page, "partners")
    page.key("w")
    melded = page.find("#hand .melded").dataset.card
    page.click(f'#why-moves [value="discard {melded}"]')
    page.click("#why-chapter")
    assert page.text("#chapter-title") == chapter_name("keep-melds")
    page.press("Back to the table")
    page.press("Close")
    assert reload(page).text("#puzzle-title") == chapter_name("partners")


def test_the_example_of_a_discard_adds_up_the_scores_taught_so_far(open_page):
    page, example = open_page(), exercises()["partners"][0]
    begin(page, "partners")
    head, *rows, total = (
        [cell.textContent for cell in row.children] for row in page.find("#puzzle-count").children
    )
    assert head[1:] == [label(best(example).card), label(example.trap.card)]
    assert [row[0] for row in rows] == [principle_name(p) for p in ("high-cards", "partners")]
    *parts, sums = ([int(n.replace("−", "-")) for n in row[1:]] for row in (*rows, total))
    assert [sum(column) for column in zip(*parts, strict=True)] == sums and sums[0] > sums[1]
    page.press("Your turn")
    assert not page.shows("#puzzle-count")


def test_the_last_chapter_is_played_near_the_target_and_ends_the_course(open_page):
    page = open_page(stored=with_finished(*CHAPTERS[:-1]))
    begin(page, "score")
    assert all(str(n) in page.text("#scoreboard") for n in exercises()["score"][0].view.scores)
    for exercise in exercises()["score"][1 : GOAL + 1]:
        page.click("#puzzle-next")
        play(page, best(exercise))
    page.press("Finish")
    assert page.shows("#course-done") and not page.shows("#course-next")
    assert page.text("#learn-note") == "Next: the puzzle of the day."


def test_back_and_a_reload_keep_the_place_and_leave_the_match_alone(open_page, reload):  # noqa: F811
    page = open_page(position("take"))
    saved = page.stored["match"]
    page.press("Home")
    begin(page, SECOND)
    page.press("Your turn")
    play(page, best(exercises()[SECOND][1]))
    page.press("Next")
    cards, page = page.cards, reload(page)
    assert (where(page), page.cards) == (("#course/chapter/exercise", "puzzle"), cards)
    assert page.text("#puzzle small") == "2 of 3 · Classic"
    page.press("Read the rule")
    page.press("Back to the table")
    assert page.cards == cards
    while page.browser.address.depth() > 2:
        go(page, -1)
    assert where(page) == ("#course/chapter", "home", "chapter", "course")
    assert page.texts("#course-chapters small")[1] == "1 of 3" and page.stored["match"] == saved


def test_a_backup_adds_its_chapters_to_those_of_this_device(open_page):
    one, other = (open_page(stored=with_finished(chapter)) for chapter in (FIRST, SECOND))
    assert "Course progress" in saved_data.restore(other, saved_data.backed_up(one))
    assert other.text("#learn-note") == "Next: chapter 3 of the course."


def test_a_principle_with_no_reason_yet_is_still_a_chapter(open_page, monkeypatch):
    monkeypatch.delitem(reasons._REASONS, FIRST)
    page = open_page(query="#course/chapter")
    assert (page.text("#chapter-reason"), page.text("#chapter-rule")) == ("", chapter_rule(FIRST))


def test_the_review_opens_with_one_principle_whose_chapter_leads_back_to_it(open_page):
    page = reviewing(open_page, MISSED_TAKE)
    assert page.texts("#story-advice p") == [principle_name(FIRST), principle_rule(FIRST)]
    assert page.text("#story-example").startswith("Hand 1 You passed the 10♠")
    assert not page.find("#story-rest").open
    page.press("Read the chapter")
    page.press("See an example")
    assert page.text("#puzzle-title") == principle_name(FIRST)
    page.press("Leave the puzzle")
    assert where(page) == ("#table/review", "review") and page.shows("#story-advice")


def test_the_review_opens_in_under_forty_words_whatever_the_principle(open_page, monkeypatch):
    longest = max(PRINCIPLES, key=lambda p: len(f"{principle_name(p)} {principle_rule(p)}".split()))
    found = story_model.to_work_on
    monkeypatch.setattr(story_model, "to_work_on", lambda *given: (longest, found(*given)[1]))
    page = reviewing(open_page, MISSED_TAKE)
    said = page.texts("#story-title, #story-advice p, #story-advice button")
    assert principle_rule(longest) in said and len(" ".join(said).split()) < 40


def test_a_puzzle_names_its_chapter_once_answered_and_is_found_again_after_it(open_page):
    page = open_page()
    page.press("Puzzles")
    page.click('#puzzles [value="missed-take"]')
    assert not page.shows("#puzzle-chapter")
    page.press("Show answer")
    before = page.cards, page.text("#puzzle")
    page.press(f"Chapter: {principle_name(FIRST)}")
    page.press("See an example")
    page.press("Leave the puzzle")
    assert (page.cards, page.text("#puzzle")) == before
    page.press("Next puzzle")
    page.press("Leave the puzzle")
    assert where(page) == ("#puzzles", "home", "puzzles")


def test_a_chapter_that_is_opened_from_a_hint_leads_back_to_the_match(open_page):
    page = open_page(MISSED_TAKE._replace(match=MISSED_TAKE.match.rewound(0, 0)))
    page.press("Hint", wait=5)
    before = page.cards, page.stored["match"]
    page.key("w")
    page.click("#why-chapter")
    page.press("See an example")
    assert page.text("#puzzle-verdict") == "Example"
    page.press("Leave the puzzle")
    assert (page.cards, page.stored["match"]) == before and where(page) == ("#table", "table")


def test_a_leak_names_its_chapters_and_opens_them(open_page):
    page = after_a_match_with_a_missed_take(open_page)
    page.press("Your rating")
    page.press(principle_name(FIRST))
    assert page.text("#chapter-rule") == chapter_rule(FIRST)
    page.press("See an example")
    page.press("Leave the puzzle")
    assert page.shows(".practise")


@pytest.mark.parametrize("chapter", ["partners", "oklahoma"])
def test_no_english_is_left(open_page, language, chapter):
    page = open_page(sources=language, stored=with_finished(FIRST))
    for control in (
        *('#learn [data-action="course.open"]', f'#course-chapters [value="{chapter}"]'),
        *("#chapter-start", "#puzzle-next", "#puzzle-show", "#puzzle-chapter"),
    ):
        page.click(control)
        assert english_in(page) == set()
