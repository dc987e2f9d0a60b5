"""Measures the principles and the student. docs/measurements.md has the figures.

python -m tools.principles table      # each principle, and some folklore, against master
python -m tools.principles student    # the student against each level, as chapters are added
"""

import argparse
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, cycle
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from gin import bots
from gin.bots.master.evaluation import Evaluation, evaluate
from gin.bots.shapes import beside, mates
from gin.bots.thinking import finish
from gin.coach import counts, principles, student
from gin.coach.hint import hint_from
from gin.coach.principle_codes import PRINCIPLES, Principle
from gin.engine.cards import VALUES, Card, mask_of
from gin.engine.match import Match
from gin.engine.melds import least_deadwood
from gin.engine.moves import TAKE, Move
from gin.engine.rules import PRESETS
from gin.engine.view import HandView, View
from tools.hints.samples import PRESET_MIX
from tools.training.shortcut import compiled_search

Decision = tuple[View, Evaluation]
Choice = tuple[str, Move, Move]  # an idea, the move that follows it, and the one that ignores it
_STAGES = (5, 8, 12, 15, len(PRINCIPLES))  # chapters known

# Advice that is often given. Each is tried as an addition to the student's rules.
_FOLK_TAKES: dict[str, Callable[[HandView, Card], object]] = {
    "take any ace or two": lambda hand, top: VALUES[top] <= 2,
    "take any card that allows an early knock": lambda hand, top: (
        hand.table.stock >= principles.EARLY
        and least_deadwood(hand.cards) > hand.table.limit
        and counts.going_out(hand.cards, 1 << top, hand.table.limit)
    ),
    "take a card that makes a pair": lambda hand, top: mates(top) & counts.loose(hand.cards),
}
_FOLK_SCORES: dict[str, Callable[[HandView, Card], int]] = {
    "keep middle cards, five to nine": lambda hand, card: -3 * (5 <= VALUES[card] <= 9),
    "never throw an ace, two or three": lambda hand, card: -10 * (VALUES[card] <= 3),
    "shed high cards faster late": lambda hand, card: VALUES[card] * (hand.table.stock <= 15),
    "throw next to a card in the pile": lambda hand, card: (
        3 * bool(beside(1 << card) & mask_of(hand.table.pile))
    ),
}


def gather(seed: str, hands: int) -> list[Decision]:
    """Every decision of whole matches in which both sides follow the hints."""
    found: list[Decision] = []
    for number, preset in zip(count(), cycle(PRESET_MIX)):
        if hands <= 0:
            break
        match = Match.start(PRESETS[preset])
        while not match.over:
            match, hands = match.deal_from(f"{seed}/{number}"), hands - 1
            while not match.hand.finished:
                view = View.of(match, match.hand.table.turn)._replace(earlier=())
                found.append((view, finish(evaluate(view, every_draw=False))))
                match = match.play(found[-1][1].best)
    return [(view, evaluation) for view, evaluation in found if len(evaluation.options) > 1]


def _before_drawing(hand: HandView) -> Iterator[Choice]:
    principle, takes = principles.take_rule(hand)
    decline = hand.legal_moves()[1]
    yield (principle, TAKE, decline) if takes else (principle, decline, TAKE)
    for idea, applies in _FOLK_TAKES.items():
        if not takes and applies(hand, hand.table.pile[-1]):
            yield idea, TAKE, decline


def _after_drawing(view: View) -> Iterator[Choice]:
    hand, moves = view.hand, view.hand.legal_moves()
    parts = {move: principles.count(view, move.card) for move in moves if move.kind == "discard"}
    scores = {move: sum(part.points for part in parts[move].values()) for move in parts}
    discard = max(scores, key=scores.__getitem__)
    knocks = [move for move in moves if move.kind == "knock"]
    knocks.sort(key=lambda knock: counts.shown_deadwood(hand, knock))
    if knocks:
        principle, knock = principles.knock_rule(view, knocks[0], discard)
        yield (principle, knocks[0], discard) if knock else (principle, discard, knocks[0])
        if knock:
            higher = (other for other in knocks if principles.favouring(view, knocks[0], other))
            yield from (("lowest-knock", knocks[0], other) for other in list(higher)[:1])
            return
    for name in parts[discard]:
        yield name, discard, max(scores, key=lambda move: scores[move] - parts[move][name].points)
    for idea, added in _FOLK_SCORES.items():
        yield idea, max(scores, key=lambda move: scores[move] + added(hand, move.card)), discard


def table(decisions: list[Decision]) -> None:
    gains = defaultdict(list)
    for view, evaluation in decisions:
        drawn = view.hand.table.phase == "discard"
        for idea, *moves in _after_drawing(view) if drawn else _before_drawing(view.hand):
            if moves[0] != moves[1]:
                follows, ignores = (evaluation.option(move).score for move in moves)
                gains[idea].append((follows - ignores) / view.hand.table.multiplier)
    print(f"{len(decisions):,} decisions\n| Idea | Decisions | Master agrees | Ignoring it costs |")
    for idea in (*PRINCIPLES, *_FOLK_TAKES, *_FOLK_SCORES):
        found = gains[idea]
        agrees, margin = fmean(gain > 0 for gain in found), 1.96 * stdev(found) / sqrt(len(found))
        print(f"| {idea} | {len(found):,} | {agrees:.0%} | {fmean(found):.1f} ± {margin:.1f} |")

    hints = [(view, hint_from(view, evaluation)) for view, evaluation in decisions]
    named = [(view, hint) for view, hint in hints if hint.principle and hint.against]
    favoured = sum(
        hint.principle == principles.favouring(view, hint.best, hint.against or hint.best)
        for view, hint in named
    )
    print(f"{len(named) / len(hints):.1%} of hints name a principle;")
    print(
        f"in {favoured / len(hints):.1%} it favours the move, and in the rest it makes two equal."
    )


def _wins(known: tuple[Principle, ...], level: bots.Level, code: str, seat: int) -> bool:
    match = Match.start(PRESETS["classic"])
    while not match.over:
        match = match.deal_from(code)
        while not match.hand.finished:
            view = View.of(match, match.hand.table.turn)
            mine = view.seat == seat
            match = match.play(student.choose(view, known) if mine else bots.choose(level, view))
    return match.winner == seat


def results(seed: str, matches: int, stages: list[int], levels: list[bots.Level]) -> None:
    """Each deal is played from both seats, and the interval is over those pairs."""
    print(f"| Chapters | {' | '.join(levels)} |")
    for chapters in stages:
        cells = []
        for level in levels:
            pairs = [
                fmean(_wins(PRINCIPLES[:chapters], level, f"{seed}/{n}", seat) for seat in (0, 1))
                for n in range(matches // 2)
            ]
            cells.append(f"{fmean(pairs):.0%} ± {196 * stdev(pairs) / sqrt(len(pairs)):.0f}")
        print(f"| 1–{chapters} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("table", "student"))
    parser.add_argument("--seed", default="final", help="default: %(default)s")
    parser.add_argument("--hands", type=int, default=700)
    parser.add_argument("--cache", type=Path, help="a file that keeps the table's decisions")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--chapters", type=int, nargs="+", default=_STAGES)
    parser.add_argument("--levels", choices=bots.LEVELS, nargs="+", default=bots.LEVELS)
    args = parser.parse_args()
    if args.what == "table" and args.cache and args.cache.exists():
        return table(pickle.loads(args.cache.read_bytes()))
    with compiled_search():
        if args.what == "student":
            return results(args.seed, args.matches, args.chapters, args.levels)
        decisions = gather(args.seed, args.hands)
    if args.cache:
        args.cache.write_bytes(pickle.dumps(decisions))
    return table(decisions)


if __name__ == "__main__":
    main()
