"""`arena`: a tournament between two bots."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic

from gin.arena.sides import BUILT_IN, make_side
from gin.arena.tally import ArenaTally, Outcome
from gin.arena.tournament import Plan, play
from gin.engine.errors import GinError, Malformed
from gin.engine.fields import load_json
from gin.engine.rules import PRESETS, Rules, house_rules, rules_from_json

SHOWN_FORFEITS = 5
BAR_WIDTH = 30
WAYS = {"gin": ("gin", "big-gin"), "knock": ("knock",), "undercut": ("undercut",)}


def _rules(text: str) -> Rules:
    try:
        is_json = text.lstrip().startswith("{")
        return rules_from_json(load_json(text, "the rules") if is_json else {"preset": text})
    except GinError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not 0 < float(text) <= 10**8:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= 86400:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be seconds, above 0 and up to a day, not {text!r}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "a",
        metavar="A",
        help=f"{', '.join(BUILT_IN)}, or a .py file or command that acts like `bot`",
    )
    add("b", metavar="B", help="the same")
    presets = ", ".join(PRESETS)
    add("--rules", type=_rules, default="classic", help=f"{presets}, or JSON (default: classic)")
    add("--matches", type=_count, default=200, help="rounded up to even (default: %(default)s)")
    add("--seed", default="arena", help="any text; it fixes the deals (default: %(default)s)")
    add("--jobs", type=_count, default=_cores(), help="processes (default: one for each core)")
    add("--timeout", type=_seconds, default=10.0, help="seconds for a program's move (default: 10)")
    add("--records", metavar="FILE", type=Path, help="write each match there, one record a line")


def _show_progress(done: int, total: int, started: float) -> None:
    """A bar that redraws itself in a terminal, and a line for each tenth in a log."""
    filled, left = BAR_WIDTH * done // total, (monotonic() - started) * (total - done) / done
    bar = f"[{'#' * filled:-<{BAR_WIDTH}}] {done}/{total}, {left:.0f} s left"
    if sys.stderr.isatty():
        print(f"\r{bar}\033[K", end="\n" * (done == total), file=sys.stderr, flush=True)
    elif 10 * done // total > 10 * (done - 1) // total:
        print(bar, file=sys.stderr, flush=True)


def _report(plan: Plan, tally: ArenaTally) -> None:
    total, (low, high) = len(tally.outcomes), tally.interval
    rules = plan.rules.preset + (" with house rules" if house_rules(plan.rules) else "")
    print(f"{total} matches, {tally.hands} hands, {rules}, mirrored deals from seed {plan.seed}")
    for side, name in enumerate(plan.sides):
        wins = total - tally.wins if side else tally.wins
        interval = f"{1 - high:.1%} to {1 - low:.1%}" if side else f"{low:.1%} to {high:.1%}"
        forfeits = sum(bool(each.forfeit) and each.winner != side for each in tally.outcomes)
        print(
            f"{'AB'[side]} {name}: won {wins} ({wins / total:.1%}, 95% interval {interval}), "
            f"{(1 - 2 * side) * tally.points_a_hand + 0:+.2f} points a hand, "
            f"{1000 * tally.seconds_a_move(side):.2f} ms a move"
            + (f", forfeited {forfeits}" if forfeits else "")
        )
    print("Hands won, with their share of all hands and their mean points:")
    for side in range(2):
        ways = (f"{way} {_count_of(tally.scores(side, *WAYS[way]), tally.hands)}" for way in WAYS)
        print(f"{'AB'[side]} by {', '.join(ways)}")
    print(f"Hands with no score: {tally.scoreless}")


def _count_of(scores: list[int], hands: int) -> str:
    if not scores:
        return "0"
    return f"{len(scores)} ({len(scores) / hands:.1%}, {sum(scores) / len(scores):.1f} points)"


@contextmanager
def _record_file(path: Path | None) -> Iterator[Callable[[int, str], object]]:
    """Writes records in the order of their numbers, and early, so that Ctrl-C leaves a file."""
    if path is None:
        yield lambda *_: None
        return
    waiting: dict[int, str] = {}
    written = 0

    def keep(number: int, record: str) -> None:
        nonlocal written
        waiting[number] = record
        while written in waiting:
            print(waiting.pop(written), file=file, flush=True)
            written += 1

    try:
        with path.open("w", encoding="utf-8") as file:
            yield keep
    except OSError as error:
        raise Malformed(f"cannot write {path}: {error.strerror}") from None


def run(args: argparse.Namespace) -> int:
    matches = args.matches + args.matches % 2
    plan = Plan((args.a, args.b), args.rules, matches, args.seed, args.timeout, bool(args.records))
    outcomes: dict[int, Outcome] = {}
    forfeits, started = 0, monotonic()
    try:
        for text in plan.sides:
            make_side(text, plan.timeout)
        with _record_file(args.records) as keep, closing(play(plan, args.jobs)) as results:
            for number, outcome in results:
                keep(number, outcome.record)
                outcomes[number] = outcome._replace(record="")
                forfeits += bool(outcome.forfeit)
                if outcome.forfeit and forfeits <= SHOWN_FORFEITS:
                    loser, clear = 1 - outcome.winner, "\r\033[K" * sys.stderr.isatty()
                    name = f"{'AB'[loser]} ({plan.sides[loser]})"
                    print(f"{clear}{name} forfeits {outcome.forfeit}", file=sys.stderr)
                _show_progress(len(outcomes), matches, started)
    except GinError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    _report(plan, ArenaTally([outcomes[number] for number in range(matches)]))
    return 0
