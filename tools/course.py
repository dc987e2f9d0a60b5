"""Finds the course's positions in the coach's play against itself: python -m tools.course"""

import argparse
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, count, zip_longest
from pathlib import Path
from time import process_time
from typing import NamedTuple

from gin.bots.master.evaluation import evaluate, loss_of
from gin.bots.shapes import loose_cards, mates
from gin.bots.thinking import finish
from gin.coach import course, student
from gin.coach.chapters import CHAPTERS, Chapter, number_of, taught_by
from gin.coach.counts import is_gin
from gin.coach.course import Exercise, discard_points
from gin.coach.grades import BOUNDS
from gin.coach.hint import CLOSE, hint_from
from gin.coach.principle_codes import PRINCIPLES, Principle
from gin.coach.principles import favouring
from gin.coach.puzzle_set import RULES, SEAT, read_position, write_moves, write_position
from gin.engine.cards import each, rank_of
from gin.engine.match import Match
from gin.engine.moves import Move
from gin.engine.rules import PRESETS
from gin.engine.view import View

SHIPPED = Path(course.__file__).with_name(course.FILE)
EACH = 7  # positions in a chapter, with its example
CLEAR = 1.0  # points that every wrong move must lose
LOW_LIMIT = 5  # under Oklahoma
_NEAR_THE_END = ("93-71", "64-92")
_MOST_TURNS = 22  # any more are too many discards to read
_ENOUGH = 4 * EACH  # with each kind of answer, to choose the clearest from


class Found(NamedTuple):
    exercise: Exercise
    best: Move
    needed: bool  # the earlier chapters would not solve it
    clarity: float


class Rated:
    """A position with the coach's verdict on each move."""

    def __init__(self, view: View) -> None:
        evaluation = finish(evaluate(view, every_draw=False))
        moves = [option.move for option in evaluation.options]
        self.view, self.best = view, evaluation.best
        self.may_knock = any(move.kind == "knock" for move in moves)
        losses = {move: loss_of(view, evaluation, move) for move in moves}
        self.wrong = {move: loss for move, loss in losses.items() if loss >= CLOSE}
        self.lead = min(self.wrong.values(), default=0)

    @cached_property
    def reasons(self) -> dict[Move, Principle | None]:
        return {move: favouring(self.view, self.best, move) for move in self.wrong}

    def is_wrong(self, move: Move) -> bool:
        return any(move[:2] == each[:2] for each in self.wrong)


def trap_of(chapter: Chapter, rated: Rated) -> Move | None:
    """The wrong move that this chapter teaches a player to avoid. None if the position is unfit.

    The chapters so far must give the reason against every wrong move, and lead to a right one.
    The later chapters must not take that back.
    """
    last = CHAPTERS[max(number_of(chapter), student.FIRST_CHAPTERS) - 1]
    if rated.lead < CLEAR or not {*rated.reasons.values()} <= {*taught_by(last)}:
        return None
    if chapter == "oklahoma":
        traps = _classic_move(rated)
    else:
        traps = [move for move in rated.wrong if rated.reasons[move] == chapter]
        traps = traps and [move for move in _tempting_moves(chapter, rated) if move in traps]
    if not traps or rated.wrong.get(traps[0], 0) < BOUNDS["good"] or _count_disagrees(last, rated):
        return None
    played = (student.choose(rated.view, known) for known in (taught_by(last), PRINCIPLES))
    return None if any(map(rated.is_wrong, played)) else traps[0]


def _tempting_moves(chapter: Chapter, rated: Rated) -> list[Move]:
    """The student's move before this chapter, the runner-up, and the highest card."""
    top = max(map(rank_of, each(rated.view.hand.cards)))
    highest = (move for move in rated.wrong if rank_of(move.card) == top)
    return [*_missed_before(chapter, rated), next(iter(rated.wrong)), *highest]


def _missed_before(chapter: Chapter, rated: Rated) -> list[Move]:
    """The student's move without this chapter, if it can play by then and the move is wrong."""
    known = [each for each in taught_by(chapter) if each != chapter]
    if len(known) < student.FIRST_CHAPTERS:
        return []
    played = student.choose(rated.view, known)
    return [move for move in rated.wrong if move[:2] == played[:2]]


def _classic_move(rated: Rated) -> list[Move]:
    """The best discard under the classic rules, if a low limit makes it worth keeping that card."""
    hand = rated.view.hand
    if rated.best.kind != "discard":
        return []
    usual = Rated(View.of(read_position(write_position(hand)), SEAT)).best
    higher = usual.kind == "discard" and rank_of(usual.card) > rank_of(rated.best.card)
    return [usual] if higher else []


def _count_disagrees(chapter: Chapter, rated: Rated) -> bool:
    """Whether another discard scores more than the best one, or a wrong one as much."""
    if rated.best.kind != "discard":
        return False
    discards = (move for move in rated.view.hand.legal_moves() if move.kind == "discard")
    scores = {m: student.score(rated.view, m.card, taught_by(chapter)) for m in discards}
    return any(score + (m in rated.wrong) > scores[rated.best] for m, score in scores.items())


def _clarity(chapter: Chapter, rated: Rated, trap: Move) -> float:
    """More for a wide lead, a few turns played, and two discards that differ in nothing else."""
    clarity = min(rated.lead, 4) - abs(rated.view.hand.table.discards - 6) / 10
    if rated.best.kind == trap.kind == "discard":
        one, other = (discard_points(rated.view, m.card, CHAPTERS[-1]) for m in (rated.best, trap))
        clarity -= sum(abs(one[p] - other[p]) for p in one if p not in (chapter, "high-cards")) / 4
    return clarity


def _reads_well(rated: Rated, trap: Move) -> bool:
    """Whether the hint names the same principle, in words that would not puzzle a beginner."""
    hand, best = rated.view.hand, rated.best
    melded = hand.cards & ~loose_cards(hand.cards, False)
    if best.kind == "discard" and (melded >> best.card & 1 or mates(best.card) & hand.theirs):
        return False
    hint = hint_from(rated.view, finish(evaluate(rated.view)), trap)
    if hint.principle in ("partners", "two-ways") and hint.explanation.named & melded:
        return False
    return hint.principle == rated.reasons[trap]


def decisions(seed: int, number: int) -> Iterator[Rated]:
    """The positions of one hand of the coach against itself. Every fifth has a low limit."""
    rules = RULES if number % 5 else PRESETS["oklahoma"]
    codes = (f"course {seed} {number}{'+' * tries}" for tries in count())
    deals = map(Match.start(rules).deal_from, codes)
    match = next(deal for deal in deals if rules == RULES or deal.hand.table.limit <= LOW_LIMIT)
    while not match.hand.finished and match.hand.table.discards <= _MOST_TURNS:
        yield (rated := Rated(View.of(match, match.hand.table.turn)))
        match = match.play(rated.best)


def find(chapter: Chapter, played: Rated) -> Found | None:
    if (chapter == "oklahoma") == (played.view.rules == RULES):
        return None
    for scores in _NEAR_THE_END if chapter == "score" and played.may_knock else ("0-0",):
        exercise = Exercise(chapter, "", write_position(played.view.hand), scores)
        rated = played if scores == "0-0" else Rated(exercise.view)
        if (trap := trap_of(chapter, rated)) and _reads_well(rated, trap):
            early = number_of(chapter) <= student.FIRST_CHAPTERS
            needed = early or trap in _missed_before(chapter, rated)
            exercise = exercise._replace(tempting=write_moves((trap,)))
            return Found(exercise, rated.best, needed, _clarity(chapter, rated, trap))
    return None


def search(seed: int, hands: int) -> dict[Chapter, list[Found]]:
    """Each chapter's positions, the clearest first. A hand gives a chapter one at most."""
    found: dict[Chapter, list[Found]] = {chapter: [] for chapter in CHAPTERS}
    for number in range(hands):
        wanted = list(CHAPTERS)
        for rated in decisions(seed, number):
            if rated.best.kind == "knock" and is_gin(rated.view.hand, rated.best):
                continue  # the table itself points out gin
            for chapter in wanted:
                alike = sum(f.needed for f in found[chapter] if f.best.kind == rated.best.kind)
                if alike < _ENOUGH and (new := find(chapter, rated)):
                    found[chapter].append(new)
                    wanted.remove(chapter)
                    break
    return {
        chapter: sorted(found[chapter], key=lambda each: (-each.needed, -each.clarity))
        for chapter in found
    }


def arranged(found: dict[Chapter, list[Found]]) -> Iterator[Exercise]:
    """The chapters in order, each with its kinds of answer taking turns."""
    spare: list[Found] = []
    for chapter, candidates in found.items():
        kinds = dict.fromkeys(each.best.kind for each in candidates)
        by_kind = ([each for each in candidates if each.best.kind == kind] for kind in kinds)
        mixed = list(filter(None, chain(*zip_longest(*by_kind))))
        chosen, first = mixed[:EACH], mixed[0]
        answer, trap = first.best.kind, first.exercise.trap.kind
        # Where the rule always says the same, one position from earlier says the opposite.
        foils = [f for f in spare if (f.exercise.trap.kind, f.best.kind) == (answer, trap)]
        if foils and len(kinds) == 1 and answer != trap:
            chosen[2:] = [foils[0], *chosen[2:-1]]
            spare.remove(foils[0])
        spare += mixed[EACH:]
        yield from (f.exercise._replace(chapter=chapter) for f in chosen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    found = search(args.seed, args.hands)
    print(*(f"{chapter}: {len(found[chapter])}" for chapter in found), sep="\n")
    print(f"{process_time():.0f} s of CPU time")
    if short := [chapter for chapter in found if len(found[chapter]) < EACH]:
        raise SystemExit(f"Too few positions for {', '.join(short)}: try more --hands.")
    lines = (" ".join(exercise) + "\n" for exercise in arranged(found))
    SHIPPED.write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
