"""Times least deadwood against OpenSpiel's, on the hands that bots hold in real play.

Run from the checkout: python -m tools.bench_deadwood
"""

import platform
from collections.abc import Callable, Sequence
from importlib import import_module
from time import process_time
from typing import TypeVar

from gin import bots
from gin.engine.cards import Cards, each
from gin.engine.match import Match
from gin.engine.melds import least_deadwood
from gin.engine.rules import PRESETS
from gin.engine.view import View

HANDS = 10_000
ROUNDS = 9
TARGET = 2.0

T = TypeVar("T")


def hands_from_play() -> list[Cards]:
    """Distinct hands of ten cards, since OpenSpiel is unreliable on eleven."""
    found: set[Cards] = set()
    while len(found) < HANDS:
        match = Match.start(PRESETS["tournament"]).deal_from(f"deadwood {len(found)}")
        while not match.hand.finished:
            found.update(held for held in match.hand.held if held.bit_count() == 10)
            match = match.play(bots.choose("intermediate", View.of(match, match.hand.table.turn)))
    return list(found)


def microseconds(solve: Callable[[T], int], hands: Sequence[T]) -> float:
    start = process_time()
    for hand in hands:
        solve(hand)
    return (process_time() - start) / len(hands) * 1e6


def main() -> int:
    min_deadwood = import_module("pyspiel").gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    hands = hands_from_play()
    # Each side gets hands in its own form, made before the clock starts.
    lists = [[(card + 13) % 52 for card in each(hand)] for hand in hands]
    if list(map(least_deadwood, hands)) != list(map(min_deadwood, lists)):
        raise SystemExit("The solvers disagree.")
    rounds = [
        (microseconds(least_deadwood, hands), microseconds(min_deadwood, lists))
        for _ in range(ROUNDS)
    ]
    ours, theirs = (min(times) for times in zip(*rounds, strict=True))
    print(f"{len(hands):,} hands, best of {ROUNDS} rounds, CPython {platform.python_version()}")
    print(f"gin        {ours:6.2f} µs a hand")
    print(f"OpenSpiel  {theirs:6.2f} µs a hand")
    print(f"{theirs / ours:.1f} times as fast; the target is {TARGET}")
    return 0 if theirs / ours >= TARGET else 1


if __name__ == "__main__":
    raise SystemExit(main())
