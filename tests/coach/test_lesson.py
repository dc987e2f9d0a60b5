import re

from gin.coach.lesson import SEAT, STEPS, after_task, deal_next
from gin.engine.cards import NAMES, mask_of
from gin.engine.match import Match
from gin.engine.notation import one_card
from gin.engine.rules import Rules
from gin.text.lesson import WORDS
from tests.engine.deals import play


def test_the_lesson_plays_out_as_it_says():
    state = deal_next(Match.start(Rules()))
    for step in STEPS:
        hand = state.hand
        assert bool(WORDS[step.name].nudge) == bool(step.move)
        in_sight = hand.held[SEAT] | mask_of(hand.table.pile[-1:])
        if step.open_cards or hand.finished:
            in_sight |= hand.held[1 - SEAT]
        for name in re.findall(r"(?:10|\w)[♣♦♥♠]", " ".join(WORDS[step.name])):
            assert in_sight >> one_card(name) & 1, (step.name, name)
        if step.task == "move":
            assert hand.table.turn == SEAT
        state = play(after_task(state, step), *step.replies)
    results = [hand.result for hand in state.hands]
    assert [(r.outcome, r.winner) for r in results] == [("knock", 0), ("undercut", 0), ("gin", 0)]
    assert [[NAMES[card] for card, _ in r.layoffs] for r in results] == [["7H"], ["8D"], []]
    assert [shown.deadwood for shown in results[1].shown] == [3, 7]
    assert not state.over


def test_the_lesson_has_a_step_for_each_idea():
    topics = {WORDS[step.name].topic.lower() for step in STEPS}
    assert topics >= {"draw", "discard", "sets", "runs", "deadwood"}
    assert topics >= {"knock", "layoff", "undercut", "gin"}
