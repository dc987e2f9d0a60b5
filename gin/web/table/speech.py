"""What a screen reader hears: enough to follow the game, and to rebuild the score."""

from collections.abc import Sequence
from typing import NamedTuple

from gin.engine.cards import Card, Cards, each
from gin.engine.hand import Hand
from gin.engine.integers import Seat
from gin.engine.match import Match
from gin.engine.melds import is_set, least_deadwood
from gin.engine.rules import NO_TARGET
from gin.engine.showdown import Result
from gin.engine.table import DEAD_STOCK, Table
from gin.engine.view import HandView, MoveEvent
from gin.text import phrase, tr, trn
from gin.text.cards import spoken, spoken_list
from gin.web.table import verdicts, words

LOW_STOCK = 8
# To the player, and to the opponent.
_BONUSES = {
    "box": (
        phrase("Bonus for hands won: {points} to you."),
        phrase("Bonus for hands won: {points} to {name}."),
    ),
    "extra": (
        phrase("Bonus for extra boxes: {points} to you."),
        phrase("Bonus for extra boxes: {points} to {name}."),
    ),
    "game": (phrase("Game bonus: {points} to you."), phrase("Game bonus: {points} to {name}.")),
    "shutout": (
        phrase("Shutout bonus: {points} to you."),
        phrase("Shutout bonus: {points} to {name}."),
    ),
    "double": (
        phrase("Doubling for the shutout: {points} to you."),
        phrase("Doubling for the shutout: {points} to {name}."),
    ),
}
_MELDS = phrase("Your melds: {melds}."), phrase("{name}’s melds: {melds}.")
_NO_MELDS = phrase("You have no melds."), phrase("{name} has no melds.")
_LAYOFFS = phrase("You laid off: {cards}."), phrase("{name} laid off: {cards}.")
_DEADWOOD = phrase("Your deadwood is {points}."), phrase("{name}’s deadwood is {points}.")
_LOOSE = (
    phrase("Your deadwood is {points}: {cards}."),
    phrase("{name}’s deadwood is {points}: {cards}."),
)


def opening(match: Match, view: HandView, order: Sequence[Card], opponent: str) -> list[str]:
    """Returns the sentences that describe a hand when it is dealt or resumed."""
    heard = [tr("Hand {number}.", number=len(match.hands)), *score(match, view.seat, opponent)]
    heard += [words.dealer(view, opponent), f"{words.terms(match)}."]
    if view.table.multiplier > 1:
        heard.append(tr("The first upcard is a spade, so this hand counts double."))
    heard.append(tr("You hold: {cards}.", cards=spoken_list(order)))
    heard.append(tr(_DEADWOOD[0], points=least_deadwood(view.cards)))
    return heard + (_stock(view.table) if view.moves else [])


def moves(view: HandView, events: Sequence[MoveEvent], opponent: str) -> list[str]:
    heard = []
    for event in events:
        mine = event.seat == view.seat
        heard.append(words.moves_played([event], mine, opponent, spoken))
        if event.kind == "knock":
            heard.append(tr("The card thrown is the {card}.", card=spoken(event.card)))
        elif mine and event.kind == "discard":
            heard.append(tr(_DEADWOOD[0], points=least_deadwood(view.cards)))
        elif event.kind == "draw" and view.table.stock <= LOW_STOCK:
            heard += _stock(view.table)
    return heard


def _stock(table: Table) -> list[str]:
    heard = [trn("The stock has {count} card.", "The stock has {count} cards.", table.stock)]
    if table.stock in (LOW_STOCK, DEAD_STOCK + 1):
        heard.append(tr("The last two are never drawn."))
    return heard


class Wording(NamedTuple):
    """The parts of a result that depend on who is listening."""

    names: Sequence[str]  # by seat, with "" for a player who is called "you"
    verdict: str  # of the last hand, if it has ended
    award: str
    score: list[str]
    outcome: list[str]  # of the match, if it is over


def result(match: Match, seat: Seat, opponent: str) -> list[str]:
    """Returns the sentences for the end of the last hand, and of the match if it is over."""
    verdict = award = ""
    if match.hands and match.hand.finished:
        verdict = verdicts.verdict(match.hand.result, seat, opponent)
        award = verdicts.award(match.hand.result, seat, opponent)
    names = verdicts.names_for(seat, opponent)
    outcome = _outcome(match, seat, opponent) if match.over else []
    return worded(match, Wording(names, verdict, award, score(match, seat, opponent), outcome))


def worded(match: Match, wording: Wording) -> list[str]:
    """As `result`, in the given wording."""
    heard = _showdown(match.hand, wording) + _games(match, wording) if wording.verdict else []
    heard += wording.score
    return heard + (_bonuses(match, wording.names) + wording.outcome if match.over else [])


def _showdown(hand: Hand, wording: Wording) -> list[str]:
    result, heard = hand.result, [f"{wording.verdict}."]
    if not result.shown:
        return [*heard, verdicts.arithmetic(result, hand.table)]
    for owner in (result.knocker, 1 - result.knocker):
        heard += _shown(result, owner, wording.names[owner])
    if result.winner is None:
        return [*heard, tr("The same player deals again.")]
    if result.bonus:
        heard.append(tr("The bonus is {points}.", points=result.bonus))
    if hand.table.multiplier > 1:
        heard.append(tr("This hand counts double."))
    if hand.table.rules.box_bonus and (boxes := hand.table.rules.extra_boxes(result.outcome)):
        heard.append(trn("It earns {count} extra box.", "It earns {count} extra boxes.", boxes))
    return [*heard, f"{wording.award}."]


def _shown(result: Result, owner: Seat, name: str) -> list[str]:
    shown, theirs = result.shown[owner], bool(name)
    melds, loose = "; ".join(map(_meld, shown.melds)), spoken_list(each(shown.loose))
    heard = [tr((_MELDS if melds else _NO_MELDS)[theirs], name=name, melds=melds)]
    if result.layoffs and owner != result.knocker:
        laid = spoken_list(card for card, _ in result.layoffs)
        heard.append(tr(_LAYOFFS[theirs], name=name, cards=laid))
    count = (_LOOSE if loose else _DEADWOOD)[theirs]
    return [*heard, tr(count, name=name, points=shown.deadwood, cards=loose)]


def _meld(cards: Cards) -> str:
    if is_set(cards):
        return tr("a set of {cards}", cards=spoken_list(each(cards)))
    low, *_, high = each(cards)
    return tr("a run from the {low} to the {high}", low=spoken(low), high=spoken(high))


def _games(match: Match, wording: Wording) -> list[str]:
    winner = match.hand.result.winner
    if not match.rules.hollywood or winner is None:
        return []
    games = match.standing_before(len(match.hands) - 1).counts_in(winner)
    heard = [tr("They count in game {number}.", number=index + 1) for index in games]
    closed = verdicts.games_just_closed(match, wording.names)
    return [*heard, closed] if closed else heard


def score(match: Match, seat: Seat, opponent: str) -> list[str]:
    games, line = match.standing.games, phrase("Score: you {mine}, {name} {theirs}.")
    if games[1:]:
        line = phrase("Game {number}: you {mine}, {name} {theirs}.")
    heard = [
        tr(line, number=number, name=opponent, mine=game.scores[seat], theirs=game.scores[1 - seat])
        for number, game in enumerate(games, 1)
    ]
    target = tr("The target is {points}.", points=match.rules.target)
    return heard if match.over or match.rules.target == NO_TARGET else [*heard, target]


def _bonuses(match: Match, names: Sequence[str]) -> list[str]:
    games, heard = match.standing.games, []
    for number, game in enumerate(games, 1):
        if games[1:] and game.bonuses:
            heard.append(tr("Bonuses in game {number}.", number=number))
        heard += [
            tr(_BONUSES[kind][bool(names[owner])], points=points, name=names[owner])
            for kind, owner, points in game.bonuses
        ]
    return heard


def _outcome(match: Match, seat: Seat, opponent: str) -> list[str]:
    totals, heard = match.standing.totals, [f"{verdicts.match_verdict(match, seat, opponent)}."]
    both = phrase("Your total is {mine}, and {name}’s is {theirs}.")
    heard.append(tr(both, name=opponent, mine=totals[seat], theirs=totals[1 - seat]))
    return heard + [note for note in [verdicts.match_note(match, seat, opponent)] if note]
