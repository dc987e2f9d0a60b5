"""Bots with one bad habit each, and otherwise a level's own play: python -m tools.rating.habits

Prints the leaks that the coach finds in each. A habit knows nothing of how the coach sorts a loss.
"""

import argparse
from collections.abc import Callable
from functools import partial

from gin import bots
from gin.bots.shapes import completers, loose_cards, near, ways
from gin.bots.thinking import finish
from gin.coach.analyst import Analyst
from gin.coach.form import Leak, leaks_of
from gin.coach.grading import grades_of
from gin.coach.review import hand_reviews
from gin.engine.cards import VALUES, Card, each
from gin.engine.match import Match
from gin.engine.melds import least_deadwood
from gin.engine.moves import DRAW, PASS, TAKE, Move
from gin.engine.rules import PRESETS, Rules
from gin.engine.seats import SEATS
from gin.engine.view import HandView, View
from gin.profile.grades import KINDS, Kind

Habit = Callable[[HandView, Move], Move]  # from the sound move to the one that is made


def _loose(hand: HandView) -> list[Card]:
    return [card for card in each(loose_cards(hand.cards, False)) if card != hand.table.taken]


def _throwing(choose: Callable[[HandView, Card], Card]) -> Habit:
    """A habit of plain discards: `choose` is given the sound one."""
    return lambda hand, move: (
        move._replace(card=choose(hand, move.card)) if move.kind == "discard" else move
    )


def _never_takes(hand: HandView, move: Move) -> Move:
    return move if move != TAKE else PASS if hand.table.phase == "offer" else DRAW


def _takes_to_pair(hand: HandView, move: Move) -> Move:
    if not hand.table.may_take:
        return move
    top = hand.table.pile[-1]
    thrown_before = Move("discard", top) in hand.moves[:-1]
    return TAKE if near(top) & loose_cards(hand.cards, False) and not thrown_before else move


def _outs_needing(hand: HandView, card: Card) -> int:
    return (completers(hand.cards) & ~completers(hand.cards ^ 1 << card) & hand.unseen).bit_count()


def _spare(hand: HandView, sound: Card) -> list[Card]:
    """The sound discard, and the loose cards that would cost no more outs."""
    most = _outs_needing(hand, sound)
    return [sound, *(card for card in _loose(hand) if _outs_needing(hand, card) <= most)]


def _feeds(hand: HandView, sound: Card) -> Card:
    high = (card for card in _spare(hand, sound) if VALUES[card] >= VALUES[sound] - 2)
    live = hand.unseen | hand.theirs
    return max(high, key=lambda card: ((near(card) & hand.theirs).bit_count(), ways(card, live)))


def _holds_high_cards(hand: HandView, sound: Card) -> Card:
    safe = (card for card in _spare(hand, sound) if card == sound or not near(card) & hand.theirs)
    return min(safe, key=lambda card: VALUES[card])


def _breaks_outs(hand: HandView, sound: Card) -> Card:
    return max([sound, *_loose(hand)], key=lambda card: _outs_needing(hand, card))


def _knocks_at_once(hand: HandView, move: Move) -> Move:
    knocks = [each_move for each_move in hand.legal_moves() if each_move.kind == "knock"]
    if move.kind != "discard" or not knocks:
        return move
    return min(knocks, key=lambda knock: least_deadwood(hand.cards ^ 1 << knock.card))


def _waits_for_gin(hand: HandView, move: Move) -> Move:
    short_of_gin = move.kind == "knock" and least_deadwood(hand.cards ^ 1 << move.card)
    return Move("discard", move.card) if short_of_gin else move


HABITS: dict[Kind, Habit] = {
    "missed-take": _never_takes,
    "loose-take": _takes_to_pair,
    "feeding": _throwing(_feeds),
    "high-cards": _throwing(_holds_high_cards),
    "breaking-outs": _throwing(_breaks_outs),
    "early-knock": _knocks_at_once,
    "late-knock": _waits_for_gin,
}


def hand_with(habit: Kind, sound: Callable[[View], Move], rules: Rules, code: str) -> Match:
    """A first hand, with the habit in seat 0 and `intermediate` in seat 1."""
    match = Match.start(rules).deal_from(code)
    while not match.hand.finished:
        view = View.of(match, match.hand.table.turn)
        theirs = view.seat and bots.choose("intermediate", view)
        match = match.play(theirs or HABITS[habit](view.hand, sound(view)))
    return match


def leaks_in(matches: list[Match], analyst: Analyst) -> list[Leak]:
    graded = []
    for match in matches:
        (review,) = hand_reviews(match)
        finish(review.judge_all(analyst, SEATS[0]))
        graded.append(grades_of([review], SEATS[0], {}))
    return leaks_of(graded)


def main() -> None:
    from tools.training.shortcut import compiled_search  # the tests do without the compiler

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--level", choices=bots.LEVELS, default="master")
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--seed", default="habits")
    args = parser.parse_args()
    sound = partial(bots.choose, args.level)
    print("| Habit | Named first | Points a hand | Named second | Points a hand |")
    for habit in KINDS:
        codes = (f"{args.seed}/{number}" for number in range(args.hands))
        with compiled_search():
            hands = [hand_with(habit, sound, PRESETS[args.rules], code) for code in codes]
            leaks = leaks_in(hands, Analyst())
        top = (f"`{leak.kind}` | {leak.points:.1f}" for leak in leaks[:2])
        print(f"| `{habit}` | {' | '.join(top)} |", flush=True)


if __name__ == "__main__":
    main()
