"""Mines the bundled puzzles: python -m tools.puzzles.mine"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from time import process_time

import numpy as np

from gin.coach import puzzle_set
from gin.coach.puzzle_set import GRADES, Puzzle, write_moves, write_position
from gin.engine.view import HandView
from gin.profile.grades import KINDS, Kind
from tools.puzzles.candidates import Candidate, candidate, is_explained, kinds_in, self_play
from tools.puzzles.confirm import Rollouts
from tools.puzzles.hidden import walk
from tools.puzzles.report import leads, likeness
from tools.training.compiler import compiled
from tools.training.game import play_hand
from tools.training.shortcut import compiled_search

SHIPPED = Path(puzzle_set.__file__).with_name(puzzle_set.FILE)


class Mine:
    def __init__(self, each: int, rollouts: Rollouts) -> None:
        self._each, self._rollouts = each, rollouts
        self.found: dict[Kind, list[Candidate]] = {kind: [] for kind in KINDS}
        self.tested = Counter[Kind]()
        self.choosy = True  # a third of the places are kept for puzzles that several levels miss
        self._seen: set[str] = set()

    @property
    def wanted(self) -> set[Kind]:
        return {kind for kind in KINDS if len(self.found[kind]) < self._each}

    def search(self, hands: Iterable[list[HandView]]) -> None:
        """Takes one puzzle from a hand at most, as its positions are much alike."""
        for views in hands:
            if not (wanted := self.wanted):
                return
            any(self.add(view) for view in views if kinds_in(view) & wanted)

    def add(self, hand: HandView) -> bool:
        position = write_position(hand)
        found = None if position in self._seen else candidate(hand)
        if not found or not (kinds := [k for k in found.traps if self._has_room(k, found)]):
            return False
        self._seen.add(position)
        kind = min(kinds, key=lambda kind: len(self.found[kind]))
        rivals, best = found.rivals(kind), found.solution.answers[0]
        if not is_explained(found.view, rivals):
            return False
        self.tested[kind] += 1
        if confirmed := all(self._rollouts.test(hand, best, move).confirmed for move in rivals):
            self.found[kind].append(found)
            print(*map(len, self.found.values()), end="\r", file=sys.stderr)
        return confirmed

    def _has_room(self, kind: Kind, new: Candidate) -> bool:
        plain = sum(each.misses == 1 for each in self.found[kind])
        fits = new.misses > 1 or not self.choosy or 3 * plain < 2 * self._each
        return fits and kind in self.wanted

    def puzzles(self) -> list[Puzzle]:
        """From easy to hard, with the kinds spread evenly. Each kind is cut into thirds."""
        placed = []
        for kind, found in self.found.items():
            for rank, each in enumerate(sorted(found, key=lambda each: each.hardness)):
                grade = GRADES[len(GRADES) * rank // len(found)]
                answers = write_moves(each.solution.answers)
                position = write_position(each.view.hand)
                placed.append((rank / len(found), Puzzle(kind, grade, answers, position)))
        return [puzzle for _, puzzle in sorted(placed, key=lambda p: (p[0], p[1].id))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=75, help="puzzles of each kind")
    parser.add_argument("--hands", type=int, default=15_000, help="the most that are searched")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="do not try the present set first")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    args = parser.parse_args()
    deals, trials = np.random.default_rng(args.seed).spawn(2)
    compiled(play_hand), compiled(walk)
    rollouts = Rollouts(trials)
    mine = Mine(args.each, rollouts)
    with compiled_search():
        began, hands = process_time(), islice(self_play(rollouts, deals), args.hands)
        if not args.afresh:  # those that still hold stay, and so do players' marks on them
            mine.search([puzzle.view.hand] for puzzle in puzzle_set.bundled().values())
        mine.search(islice(hands, args.hands // 3))
        mine.choosy = False
        mine.search(hands)
        puzzles = mine.puzzles()
        args.out.write_text("".join(" ".join(p) + "\n" for p in puzzles), "utf-8", newline="\n")
        print(f"{len(puzzles)} puzzles in {process_time() - began:.0f} s of CPU time", flush=True)
        print(*leads(mine.found, mine.tested, rollouts), sep="\n")
        print(likeness(self_play(rollouts, trials), trials))


if __name__ == "__main__":
    main()
