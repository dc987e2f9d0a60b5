"""Plays the matches of a tournament, spread over processes."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from time import perf_counter
from typing import NamedTuple

from gin.arena.sides import Contestant, Forfeit, make_side
from gin.arena.tally import Outcome, deal_code, endings_of, lead_of
from gin.bots import LEVELS
from gin.engine.errors import GinError, IllegalMove
from gin.engine.match import Ended, Match
from gin.engine.record import Record, write_record
from gin.engine.rules import Rules
from gin.engine.seats import SEATS, Seat

MAX_SCORELESS = 200  # hands in a row, after which neither side is ever going to knock


class Plan(NamedTuple):
    """The settings of a tournament."""

    sides: tuple[str, str]
    rules: Rules
    matches: int
    seed: str = "arena"
    timeout: float = 10.0  # seconds for a program's move
    keeps_records: bool = False


class Stalemate(GinError):
    """The tournament cannot be finished."""


def _step(side: Contestant, match: Match, seat: Seat) -> Match:
    move = side.move(match, seat)
    try:
        return match.play(move)
    except IllegalMove as error:
        raise Forfeit(f'made the illegal move "{move}": {error}') from None


def play_match(sides: Sequence[Contestant], plan: Plan, number: int) -> Outcome:
    """Plays the match with this number. Side A has seat 0 in even matches, and 1 in odd ones."""
    a_seat, match = SEATS[number % 2], Match.start(plan.rules)
    seconds, moves, forfeit, scoreless = [0.0, 0.0], [0, 0], "", 0
    while not match.over and not forfeit:
        match = match.deal_from(deal_code(plan.seed, number))
        while not match.hand.finished and not forfeit:
            seat = match.hand.table.turn
            mover, started = int(seat != a_seat), perf_counter()
            try:
                match = _step(sides[mover], match, seat)
            except Forfeit as fault:
                where = f"hand {len(match.hands)}, move {len(match.hand.moves) + 1}"
                forfeit = f"match {number + 1} at {where}: it {fault}"
                sides[mover].close()
            else:
                seconds[mover] += perf_counter() - started
                moves[mover] += 1
        scoreless = 0 if match.hand.result.points else scoreless + 1
        if scoreless >= MAX_SCORELESS:
            raise Stalemate(f"neither side scored in {scoreless} hands of match {number + 1}")
    winner = 1 - mover if forfeit else int(match.winner != a_seat)
    if forfeit:
        match = match._replace(ended=Ended("abandoned", 1 - seat))
    return Outcome(
        winner,
        len(match.hands),
        lead_of(match, a_seat),
        tuple(seconds),
        tuple(moves),
        forfeit,
        endings_of(match, a_seat),
        write_record(Record(match, _meta(plan, number))) if plan.keeps_records else "",
    )


def _meta(plan: Plan, number: int) -> dict[str, object]:
    """A match's `meta`, with which the page will show it from A's seat."""
    names, level = [f"A ({plan.sides[0]})", f"B ({plan.sides[1]})"], plan.sides[1].strip().lower()
    return {
        "seat": number % 2,
        **({"level": level} if level in LEVELS else {"opponent": plan.sides[1]}),
        "deal": deal_code(plan.seed, number),
        "bots": names[::-1] if number % 2 else names,
    }


def _play_share(plan: Plan, numbers: range) -> Generator[tuple[int, Outcome], None, None]:
    sides = [make_side(text, plan.timeout) for text in plan.sides]
    try:
        for number in numbers:
            yield number, play_match(sides, plan, number)
    finally:
        for side in sides:
            side.close()


def _work(plan: Plan, numbers: range, results: Connection) -> None:
    # The parent decides when to stop, and an orderly exit closes this worker's programs.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        for result in _play_share(plan, numbers):
            results.send(result)
    except GinError as error:
        results.send(str(error))
    results.send(None)


def play(plan: Plan, jobs: int) -> Generator[tuple[int, Outcome], None, None]:
    """Yields each match's number and outcome as it ends. The results do not depend on `jobs`."""
    jobs = min(jobs, plan.matches)
    if jobs == 1:
        yield from _play_share(plan, range(plan.matches))
        return
    context, workers = multiprocessing.get_context("spawn"), {}
    try:
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            share = range(job, plan.matches, jobs)
            worker = context.Process(target=_work, args=(plan, share, sender))
            worker.start()
            workers[receiver] = worker
            sender.close()
        while workers:
            ready = wait(list(workers))
            for receiver in [each for each in workers if each in ready]:
                try:
                    result = receiver.recv()
                except EOFError:
                    raise Stalemate("one of the arena's processes died") from None
                if isinstance(result, str):
                    raise Stalemate(result)
                if result is None:
                    workers.pop(receiver).join()
                else:
                    yield result
    finally:
        for worker in workers.values():
            worker.terminate()
        for worker in workers.values():
            worker.join()
