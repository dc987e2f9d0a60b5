"""`review`: grades every decision of a record, and weighs its luck."""

import argparse
import json
from collections.abc import Iterator

from gin.bots.thinking import finish
from gin.cli.files import configure_report, report_each
from gin.cli.replay import dealing
from gin.coach.analyst import Analyst
from gin.coach.form import leaks_of, rating_of
from gin.coach.grades import FAULTS
from gin.coach.grading import grades_of
from gin.coach.review import DEAL, HandReview, hand_reviews, review_to_json
from gin.coach.story import Shares, luckiest_and_unluckiest, shares
from gin.engine.cards import NAMES, names
from gin.engine.record import Record
from gin.engine.seats import SEATS
from gin.profile import meta as metas
from gin.profile.grades import Grades
from gin.text.leaks import leak_advice, leak_name


def configure(parser: argparse.ArgumentParser) -> None:
    configure_report(parser)
    text = "print only each player's rating and leaks over the whole file, which is quicker"
    parser.add_argument("--summary", action="store_true", help=text)


def run(args: argparse.Namespace) -> int:
    players: dict[str, list[Grades]] = {}
    analyst = Analyst()  # one for all, as a tournament's records share their deals

    def report(record: Record) -> str:
        hands = hand_reviews(record.match)
        for hand in hands:
            quick = [hand.judge_all(analyst, seat) for seat in SEATS]
            for work in quick if args.summary else [hand.complete(analyst)]:
                finish(work)
        graded = [grades_of(hands, seat, record.meta) for seat in SEATS]
        for name, grades in zip(_players(record.meta), graded, strict=True):
            players.setdefault(name, []).append(grades)
        if args.summary:
            return ""
        if args.json:
            forms = [_form_to_json([grades]) for grades in graded]
            by_seat = {key: [form[key] for form in forms] for key in forms[0]}
            return json.dumps(review_to_json(hands) | by_seat)
        return "\n".join(_account(hands, graded))

    status = report_each(args, report)
    for name, matches in sorted(players.items()):
        if args.json and args.summary:
            print(json.dumps({"player": name, "matches": len(matches), **_form_to_json(matches)}))
        elif args.summary or (len(matches) > 1 and not args.json):
            count = f"{len(matches)} match{'es' * (len(matches) > 1)}"
            print(*_form(f"{name}, over {count}", matches), sep="\n")
    return status


def _players(meta: metas.Meta) -> list[str]:
    """The players' names by seat. Each keeps its name from record to record, in either seat."""
    bots = meta.get("bots")
    if isinstance(bots, list) and list(map(type, bots)) == [str, str]:
        return ["".join(filter(str.isprintable, name[:200])) for name in bots]
    if "seat" in meta:
        return ["The player", "The opponents"][:: -1 if metas.seat(meta) else 1]
    return [f"Seat {seat}" for seat in SEATS]


def _form(name: str, matches: list[Grades]) -> Iterator[str]:
    if not (rating := rating_of(matches)):
        yield f"{name}: no decision to grade"
        return
    value = f"rating {rating.value} +/- {rating.margin}" if rating.reliable else "no rating yet"
    yield f"{name}: {value}, losing {rating.loss:.2f} points a decision in {rating.decisions}"
    for kind, points, _ in leaks_of(matches):
        yield f"  {leak_name(kind)}: {points:.1f} points a hand. {leak_advice(kind)}"


def _form_to_json(matches: list[Grades]) -> dict[str, object]:
    rating = rating_of(matches)
    return {
        "rating": rating
        and rating._asdict() | {"loss": round(rating.loss, 3), "share": round(rating.share, 3)},
        "leaks": [{"kind": kind, "points": round(cost, 2)} for kind, cost, _ in leaks_of(matches)],
    }


def _account(hands: list[HandReview], graded: list[Grades]) -> Iterator[str]:
    for number, hand in enumerate(hands, 1):
        yield f"Hand {number}: {dealing(hand.hand.table)}"
        yield from (f"  {line}".rstrip() for line in _hand(hand))
        yield ""
    for seat in SEATS:
        grades = [verdict.grade for hand in hands for verdict in hand.verdicts_of(seat)]
        faults = ", ".join(f"{grade} {grades.count(grade)}" for grade in FAULTS)
        heading, *leaks = _form(f"Seat {seat}", [graded[seat]])
        yield f"{heading}; {faults}" if graded[seat].hands else heading
        yield from leaks
    yield ""


def _hand(hand: HandReview) -> Iterator[str]:
    for seat in hand.seats:
        dealt = names(hand.positions[0].held[seat])
        yield f"Seat {seat} holds {dealt}, luck {hand.luck[seat][DEAL]:+.1f}"
    for index, seat in enumerate(hand.movers):
        move, verdict, notes = str(hand.hand.moves[index]), hand.verdicts.get(index), []
        if verdict and verdict.grade not in ("best", "forced"):
            notes.append(f"loses {verdict.loss:.1f}, best is {verdict.best}")
            notes += [verdict.kind] if verdict.kind else []
        if index in hand.luck[seat]:
            notes.append(f"{NAMES[hand.card_of(index)]}, luck {hand.luck[seat][index]:+.1f}")
        grade = verdict.grade if verdict else "not graded: its cards are unknown"
        yield f"Seat {seat}: {move:<11} {grade:<10} {'; '.join(notes)}"
    outcome = hand.hand.result.outcome.replace("-", " ").capitalize()
    parts = shares([hand], SEATS[0]) if hand.hand.finished else None
    yield f"{outcome}. {_shares(parts)}" if parts else outcome
    if parts:
        yield from _luck(hand)


def _shares(parts: Shares) -> str:
    result, mine, theirs, cards = (f"{points:+d}" if points else "0" for points in parts)
    return (
        f"For seat 0: {result} = its choices {mine}, seat 1's choices {theirs}, the cards {cards}"
    )


def _luck(hand: HandReview) -> Iterator[str]:
    draws = luckiest_and_unluckiest({1: hand}, SEATS[0])
    for name, draw in zip(("Luckiest", "Unluckiest"), draws, strict=True):
        if draw:
            yield f"{name} card for seat 0: {NAMES[hand.card_of(draw.at)]}, {draw.points:+.1f}"
