"""What the cover says, and the table's model with both players' names in place of "You"."""

from itertools import dropwhile, takewhile
from typing import NamedTuple

from gin.engine.cards import Card, label
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.seats import SEATS, Seat
from gin.engine.showdown import Result
from gin.engine.view import HandView
from gin.profile.players import Names
from gin.text import phrase, tr
from gin.text.cards import spoken
from gin.web.table import result_model, sheet_model, speech, verdicts, words
from gin.web.table.model import TableModel, bar
from gin.web.table.players import outcome
from gin.web.table.result_model import Final, Showdown

_CAPTIONS = {
    "take": phrase("Took"),
    "draw": phrase("Drew"),
    "pass": phrase("Passed"),
    "discard": phrase("Discarded"),
}


class Cover(NamedTuple):
    """What the cover shows, which is only what both players may know."""

    title: str
    news: str
    heard: str
    cards: list[tuple[str, Card]]  # with their captions; one from the stock is UNKNOWN
    button: str


def cover(hand: Hand, names: Names) -> Cover:
    seat = hand.table.turn
    view, name, other = HandView.of(hand, seat), names[seat], names[1 - seat]
    earlier = dropwhile(lambda event: event.seat == seat, reversed(view.events()))
    turn = list(takewhile(lambda event: event.seat != seat, earlier))[::-1]
    dealt = tr("{name} dealt.", name=names[hand.table.dealer])
    news, heard = (
        words.moves_played(turn, False, other, n) if turn else dealt for n in (label, spoken)
    )
    return Cover(
        tr("Pass to {name}", name=name),
        news,
        heard,
        [(tr(_CAPTIONS[event.kind]), event.card) for event in turn],
        tr("Show {name}’s cards", name=name),
    )


def head_to_head(names: Names, wins: tuple[int, ...]) -> str:
    if not any(wins):
        return ""
    if wins[0] == wins[1]:
        return tr("Level in matches, {wins}–{wins}", wins=wins[0])
    leader = names[wins.index(max(wins))]
    return tr(
        "{name} leads in matches, {wins}–{losses}", name=leader, wins=max(wins), losses=min(wins)
    )


def with_names(
    model: TableModel, match: Match, seat: Seat, names: Names, remark: str
) -> TableModel:
    """The table's model with names. Seat 0's score stays on the left, whoever is to play."""
    left = SEATS[0]
    if model.play and match.hand.finished:  # the last move is shown ahead of its result
        match = match.rewound(len(match.hands) - 1, len(match.hand.moves) - 1)
    sheet = sheet_model.sheet(match, left, names[1])
    title = tr("{name}’s turn", name=names[seat]) if model.play else ""
    return model._replace(
        bar=bar(match, left, names[1]),
        my_turn=None if match.hand.finished else seat == left,
        sheet=sheet._replace(lanes=(sheet.lanes[0]._replace(name=names[0]), sheet.lanes[1])),
        showdown=model.showdown and _showdown(model.showdown, match, seat, names),
        final=model.final and _final(match, names, remark),
        texts=model.texts | {"table-title": title},
        shown=model.shown | {"flourish": bool(model.final), "review-so-far": False},
    )


def _showdown(told: Showdown, match: Match, seat: Seat, names: Names) -> Showdown:
    result = match.hand.result
    # Both look at a result, and the cards of a cancelled hand were never laid down.
    mine = told.mine._replace(name=names[seat]) if told.mine and result.shown else None
    verdict, award = _verdict_and_award(result, names)
    games, won = verdicts.games_just_closed(match, names), result.winner is not None
    return told._replace(mine=mine, verdict=verdict, award=award, games=games, won=won)


def _verdict_and_award(result: Result, names: Names) -> tuple[str, str]:
    winner = SEATS[result.winner or 0]
    verdict = verdicts.verdict(result, 1 - winner, names[winner])
    if result.outcome == "undercut":
        verdict = tr("{name} undercut {other}", name=names[winner], other=names[1 - winner])
    return verdict, verdicts.award(result, 1 - winner, names[winner])


def _final(match: Match, names: Names, remark: str) -> Final:
    verdict, note = outcome(match, names)
    told = result_model.final(match, SEATS[0], names[1], "", remark)
    return told._replace(verdict=verdict, note=note, won=True)


def result_heard(match: Match, names: Names) -> list[str]:
    """The result for a screen reader, with both players named."""

    def both(scores: tuple[int, ...]) -> str:
        return ", ".join(f"{name} {points}" for name, points in zip(names, scores, strict=True))

    games, (verdict, note) = match.standing.games, outcome(match, names)
    line = phrase("Game {number}: {scores}.") if games[1:] else phrase("Score: {scores}.")
    score = [tr(line, number=n, scores=both(game.scores)) for n, game in enumerate(games, 1)]
    if not match.over:
        score.append(tr("The target is {points}.", points=match.rules.target))
    end = [f"{verdict}.", tr("Totals: {scores}.", scores=both(match.standing.totals))]
    hand = _verdict_and_award(match.hand.result, names) if match.hand.finished else ("", "")
    return speech.worded(match, speech.Wording(names, *hand, score, end + [note] * bool(note)))
