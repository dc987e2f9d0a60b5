"""What must hold of a hint under any weights. Counted facts are checked the slow way."""

import json
import re
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest

from gin.bots.thinking import finish
from gin.coach import counts, facts
from gin.coach.analyst import Analyst
from gin.coach.fitted import WEIGHTS
from gin.coach.hint import hint_from
from gin.engine.cards import VALUES, each, label
from gin.engine.errors import IllegalMove
from gin.engine.moves import parse_move
from gin.engine.view import View
from gin.engine.view_json import view_from_json
from gin.text.advice import advice, aloud, signed
from gin.text.hint import fact_text, headline, loss_text, why
from tests.engine.deals import casual_match, match, rules

HERE = Path(__file__).parent
# Positions in which a true sentence about the best move once argued for another, by deal code.
MISLEADING = {
    case["name"]: view_from_json(case["view"])
    for case in map(json.loads, (HERE / "misleading_hints.jsonl").read_text().splitlines())
}
ELEVEN = {"first": "4H 5H 6H 9C 9D 9S TS JS QS KS", "upcard": "7H"}
SETS = [{*s} for r in range(13) for n in (3, 4) for s in combinations(range(r, 52, 13), n)]
RUNS = [{*range(c, c + n)} for n in (3, 4, 5) for c in range(52) if c % 13 + n <= 13]
MELDS_WITH = [[meld for meld in SETS + RUNS if card in meld] for card in range(52)]


@cache
def deadwood(cards):
    if not cards:
        return 0
    card = min(cards)
    ways = [deadwood(cards - meld) for meld in MELDS_WITH[card] if meld <= cards]
    return min([VALUES[card] + deadwood(cards - {card}), *ways])


def counted(name, hand, move):
    kept, unseen = frozenset(each(hand.cards)) - {move.card}, set(each(hand.unseen))
    if name == "deadwood":
        return deadwood(kept)
    if name == "outs":
        return sum(any(meld - {card} <= kept for meld in MELDS_WITH[card]) for card in unseen)
    if name == "feeds":
        possible = unseen | {*each(hand.theirs), move.card}
        return sum(len(meld) == 3 and meld <= possible for meld in MELDS_WITH[move.card])
    most = 0 if name == "gin-outs" else hand.table.limit
    elevens = [kept | {card} for card in unseen]
    return sum(min(deadwood(held - {card}) for card in held) <= most for held in elevens)


def last_turn():
    state = match("pass", "pass", "draw")
    while state.hand.table.stock > 2:
        drawn = state.hand.deck[51 - state.hand.table.stock]
        state = state.play(parse_move("discard AC")._replace(card=drawn)).play(parse_move("draw"))
    return state


ANALYST = Analyst()  # several tests ask about the same positions


def evaluated(state):
    view = state if isinstance(state, View) else View.of(state, state.hand.table.turn)
    return view, finish(ANALYST.evaluate(view))


@cache
def every_comparison():
    states = [*MISLEADING.values(), match("take"), match("pass"), last_turn()]
    states += [
        match("take", under=rules("modern"), **ELEVEN),
        match("take", under=rules(target=20)),
    ]
    states += [match("pass", "pass", "draw", first="4H 5H 6H 9C 9D 9S JS QS KS 4C", stock="AD")]
    states += [with_stock(View.of(match("take"), 0), 2), with_stock(MISLEADING["c173"], 3)]
    for seed, preset in enumerate(["classic", "oklahoma", "straight"]):
        played = casual_match(rules(preset), seed, most_moves=40)
        states += [played.rewound(0, made) for made in range(0, len(played.hands[0].moves), 5)]
    return [
        (view, hint_from(view, evaluation, option.move))
        for view, evaluation in map(evaluated, states)
        for option in evaluation.options[1:]
    ]


def with_stock(view, stock):
    return view._replace(hand=view.hand._replace(table=view.hand.table._replace(stock=stock)))


def test_the_positions_cover_every_situation_and_each_has_weights():
    met = {facts.situation_of(view.hand, h.best, h.against) for view, h in every_comparison()}
    assert met == set(get_args(facts.Situation)) - {"last-card"} == set(WEIGHTS)  # a house rule


def test_counted_facts_are_what_a_player_would_count():
    names, checked = {"deadwood", "outs", "gin-outs", "knock-outs", "feeds"}, set()
    for view, hint in every_comparison():
        for fact in hint.reasons + hint.costs:
            if fact.name in names:
                both = [counted(fact.name, view.hand, move) for move in (hint.best, hint.against)]
                assert [fact.best, fact.against] == both
                checked.add(fact.name)
    assert checked == names


def test_reasons_favour_the_best_move_and_costs_the_other():
    for _, hint in every_comparison():
        for fact in hint.reasons + hint.costs:
            assert fact.best != fact.against
            favours = (fact.best > fact.against) == (fact.better == "higher")
            assert favours == (fact in hint.reasons)
        assert hint.reasons == sorted(hint.reasons, key=lambda fact: -fact.points)
        assert (hint.verdict == "close") == (hint.loss < 0.5)
        assert hint.verdict == "close" or bool(hint.reasons) == (hint.verdict == "explained")


def test_no_card_is_both_safer_and_riskier():
    for _, hint in every_comparison():
        sides = [{fact.name for fact in side} for side in (hint.reasons, hint.costs)]
        assert not all(side & {"feeds", "wanted"} for side in sides)


def test_the_headline_is_short_has_no_figures_and_its_cards_are_lit():
    for _, hint in every_comparison():
        said = headline(hint)
        assert len(said.split()) <= 25 and not re.search(r"%|\d\.\d|\. ", said), said
        assert said.startswith(advice(hint.hand, hint.best))
        assert bool(loss_text(hint)) == bool(hint.loss)
        named = set(re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", said.partition(":")[2]))
        assert named <= set(map(label, each(hint.explanation.named)))
        if hint.verdict == "judgement":
            assert re.search("judgement|either way it is gin", said)


def test_each_figure_has_both_numbers_and_says_which_move_it_favours():
    for _, hint in every_comparison():
        for fact in hint.reasons + hint.costs:
            said, scale = fact_text(fact), 100 if fact.name in facts.CHANCES else 1
            assert said.startswith("The price") != fact.favours_best
            numbers = [float(number) for number in re.findall(r"\d+(?:\.\d)?", said)]
            assert numbers == pytest.approx([fact.best * scale, fact.against * scale])


@pytest.mark.parametrize("code", MISLEADING)
def test_hints_that_once_misled_argue_for_their_own_move(code):
    view, evaluation = evaluated(MISLEADING[code])
    hint = hint_from(view, evaluation)
    assert hint.against != hint.best
    if hint.best.kind == "knock":
        assert "would give you gin" not in why(hint)
    if hint.best.kind == "discard":
        assert f"keep the {label(hint.best.card)}" not in headline(hint)


def test_the_tempting_move_is_the_obvious_one_or_else_the_runner_up():
    view, evaluation = evaluated(match("take"))
    options = {option.move[:2]: option for option in evaluation.options}
    knock, wait, wreck = (
        options[parse_move(move)[:2]] for move in ("knock TS", "discard TS", "discard 5H")
    )
    for order, tempts in (((wait, wreck, knock), knock), ((knock, wreck, wait), wreck)):
        assert hint_from(view, evaluation._replace(options=order)).against == tempts.move


def test_a_melded_card_is_not_said_to_count():
    # Without the 7♠ the fives are a set, so it is the runner-up although it is in a run.
    dealt = "AC AD AS 5S 6S 7S 2C 2D 5C 5H"
    theirs = "3C 4C 6C 8C TC QC 3D 5D 7D KD"
    state = match("pass", "pass", "draw", first=dealt, second=theirs, upcard="KH", stock="9S")
    view, evaluation = evaluated(state)
    nine = evaluation.option(parse_move("discard 9S"))
    rest = [option for option in evaluation.options if option != nine]
    hint = hint_from(view, evaluation._replace(options=(nine, *rest)), parse_move("discard 7S"))
    assert why(hint).startswith("That sheds more deadwood than throwing the 7♠.")


def test_a_fact_that_is_too_slight_for_the_loss_is_no_reason():
    view, evaluation = evaluated(MISLEADING["c173"])
    best, second, *_ = evaluation.options
    hint = hint_from(view, evaluation._replace(options=(best, second._replace(score=-500))))
    assert (hint.verdict, hint.reasons) == ("judgement", [])
    assert hint.principle is None and "judgement" in why(hint)


def test_asking_about_the_best_move_a_forced_one_and_an_illegal_one():
    view, evaluation = evaluated(match("take"))
    same = hint_from(view, evaluation, evaluation.best._replace(melds=None))
    assert (same.verdict, same.reasons, why(same)) == ("close", [], "That is the best move.")
    with pytest.raises(IllegalMove, match="AC was just taken"):
        hint_from(view, evaluation, parse_move("discard AC"))
    view, evaluation = evaluated(match("pass", "pass"))
    forced = hint_from(view, evaluation)
    assert (forced.verdict, forced.against) == ("forced", None)
    assert why(forced) == "You both passed the A♣, so it cannot be taken now."


def test_showing_worse_melds_is_explained_by_the_deadwood_shown():
    dealt = "4H 5H 6H 7H 9C 9D 9S 2S 2D KD"
    view, evaluation = evaluated(match("take", first=dealt, under=rules(knock_limit=12)))
    knock_first = sorted(evaluation.options, key=lambda o: o.move[:2] != parse_move("knock KD")[:2])
    evaluation = evaluation._replace(options=tuple(knock_first))
    hint = hint_from(view, evaluation, parse_move("knock KD 4H-5H-6H 9C-9D-9S"))
    assert hint.loss == 7
    assert ("deadwood-shown", 5, 12) in [fact[:3] for fact in hint.reasons]


def test_the_shortcut_for_the_draws_that_go_out_is_exact():
    for view, _ in every_comparison()[::7]:
        hand = view.hand
        if hand.table.phase != "discard":
            continue
        kept = hand.cards ^ 1 << each(hand.cards)[0]
        for most in (0, 10, 30):
            held = {card: frozenset([*each(kept), card]) for card in each(hand.unseen)}
            slow = [c for c in held if min(deadwood(held[c] - {o}) for o in held[c]) <= most]
            assert each(counts.going_out(kept, hand.unseen, most)) == slow


def test_every_fact_is_defined_in_the_docs():
    page = (HERE.parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in get_args(facts.FactName) if f"`{name}`" not in page] == []


def test_moves_and_numbers_in_words():
    hand = View.of(match("take", **ELEVEN), 0).hand
    assert advice(hand, parse_move("knock KS")) == "Go gin, discarding the K♠"
    assert advice(hand, parse_move("knock 9C")) == "Knock, discarding the 9♣"
    assert [signed(points) for points in (1.26, -2, -0.04)] == ["+1.3", "−2.0", "0.0"]
    assert aloud("Keep 10♥ and A♣.") == "Keep ten of hearts and ace of clubs."
