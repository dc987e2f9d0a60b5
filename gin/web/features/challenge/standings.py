"""Draws an event's standings and its season's table, and writes each as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from gin.duplicate.standings import Losses, SeasonLine, best_hand, rankings, widest_hand
from gin.profile.contests import Contest
from gin.text import number, phrase, tr, trn
from gin.text.advice import signed
from gin.web.features.challenge.words import marked, tenths
from gin.web.shell.dom import Dom, fill
from gin.web.table.sheet import score_row

Line = tuple[int | None, str, Sequence[str]]  # a place, a name and the other cells


def _draw_rows(dom: Dom, body: str, lines: Iterable[Line]) -> None:
    rows = (score_row(dom, f"{at}. {name}" if at else name, cells) for at, name, cells in lines)
    dom.by_id(body).replaceChildren(*rows)


def draw_standings(dom: Dom, event: Contest, losses: Losses, with_hands: bool) -> None:
    """Draws both rankings. `with_hands` adds the notable hands, which would spoil a first try."""
    lines = [line._replace(name=marked(line.name, line.entry)) for line in rankings(event, losses)]
    points = ((line.place, line.name, [signed(sum(line.entry.points), 0)]) for line in lines)
    _draw_rows(dom, "event-points", points)
    graded = [line for line in lines if line.given_up is not None]
    graded.sort(key=lambda line: (not line.place, line.given_up))
    _draw_rows(dom, "event-play", ((e.place_by_play, e.name, [tenths(e.given_up)]) for e in graded))
    best = widest = ""
    if with_hands and (hand := best_hand(lines, losses)):
        text = phrase(
            "Best-played hand: {name} gave up {points} points in hand {hand}, "
            "where the average was {average}."
        )
        lost = {"points": tenths(hand.given_up), "average": tenths(hand.average)}
        best = tr(text, name=hand.name, hand=hand.hand, **lost)
    if with_hands and (split := widest_hand(event)):
        text = phrase("Hand {hand} split the field: its results ran from {lowest} to {highest}.")
        ends = {"lowest": signed(split.lowest, 0), "highest": signed(split.highest, 0)}
        widest = tr(text, hand=split.hand, **ends)
    fill(dom.by_id("event-standings"), best=best, widest=widest)
    draw_progress(dom, event, losses)


def draw_progress(dom: Dom, event: Contest, losses: Losses) -> None:
    left = len(event.results) - len(losses)
    text = trn("The coach has {count} result to go.", "The coach has {count} results to go.", left)
    dom.set_text("event-progress", text if left else "")


def draw_season(dom: Dom, season: str, lines: Sequence[SeasonLine]) -> None:
    fill(dom.by_id("event-season-table"), season=season)
    rows = (
        (e.place, e.name, [str(e.events), number(e.score, "g"), tenths(e.given_up)]) for e in lines
    )
    _draw_rows(dom, "event-season-rows", rows)


def standings_csv(event: Contest, losses: Losses, with_hands: bool) -> str:
    hands = range(event.terms.hands if with_hands else 0)
    head = [tr("Place"), tr("Player"), tr("Points"), tr("Place by play"), tr("Gave up")]
    rows = (
        [e.place, marked(e.name, e.entry), sum(e.entry.points), e.place_by_play, e.given_up]
        + [e.entry.points[index] for index in hands]
        for e in rankings(event, losses)
    )
    return _csv([*head, *(tr("Hand {number}", number=index + 1) for index in hands)], rows)


def season_csv(lines: Sequence[SeasonLine]) -> str:
    head = [tr("Place"), tr("Player"), tr("Events"), tr("Score"), tr("Gave up per hand")]
    return _csv(head, ([*e[:4], e.given_up and round(e.given_up, 1)] for e in lines))


def _csv(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV for a spreadsheet in the player's language. Its first character tells Excel of UTF-8."""
    comma = "," in number(0.5, "g")
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerows([head, *(map(_cell, row) for row in rows)])
    return "\ufeff" + file.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or a spreadsheet would run the name as a formula
    return number(value, "g") if isinstance(value, float) else value
