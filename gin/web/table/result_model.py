"""What the table shows at the end of a hand, and of the match."""

from typing import NamedTuple

from gin.engine.cards import NO_CARDS, Card, Cards, each, label, mask_of
from gin.engine.hand import Hand
from gin.engine.integers import Seat
from gin.engine.match import Match
from gin.engine.melds import best_melds, is_set, melded, points_of
from gin.engine.showdown import Layoff, Result, Shown
from gin.text import phrase, tr
from gin.text.cards import spoken_list
from gin.web.table import verdicts
from gin.web.table.arrange import in_order

# In card widths, as cards.css has them: each card, and what its group adds.
_MELD, _DEADWOOD = (0.38, 0.8), (0.48, 0.86)
_COUNTS = 24  # as showdown.css has it
# What the opponent's character says when the player wins the hand, and when it does.
_SAYINGS = {
    "gin": (phrase("Well played!"), phrase("Gin!")),
    "big-gin": (phrase("Well played!"), phrase("Big gin!")),
    "undercut": (phrase("You got me!"), phrase("Undercut!")),
}


class Fan(NamedTuple):
    """A meld with what was laid off on it, or the deadwood."""

    cards: tuple[Card, ...]
    laid_off: Cards
    heard: str
    points: tuple[int, ...] = ()  # of each card, if they are deadwood

    @property
    def width(self) -> float:
        """The fan's width, in card widths."""
        step, more = _DEADWOOD if self.points else _MELD
        return len(self.cards) * step + more


class Laid(NamedTuple):
    """One player's cards, face up."""

    name: str
    note: str
    fans: tuple[Fan, ...]

    @property
    def widths(self) -> tuple[float, float]:
        """The width in cards, as one row and as two rows that are broken between groups."""
        each = [fan.width for fan in self.fans]
        return sum(each), min(max(sum(each[:cut]), sum(each[cut:])) for cut in range(len(each)))


class Reaction(NamedTuple):
    """How the opponent's character takes a result."""

    portrait: str = ""
    saying: str = ""


class Showdown(NamedTuple):
    mine: Laid | None
    theirs: Laid | None  # a cancelled hand keeps its secret
    verdict: str
    award: str
    sum: str
    games: str  # says which of Hollywood's games the hand has ended
    won: bool
    reaction: Reaction


class Final(NamedTuple):
    verdict: str
    note: str
    rows: list[tuple[str, list[str]]]
    totals: tuple[int, int]  # the player's first
    games: int
    won: bool
    remark: str
    victor: str  # the opponent's portrait, if it has won


def fans_of(shown: Shown, layoffs: tuple[Layoff, ...] = ()) -> tuple[Fan, ...]:
    fans = [
        _meld(meld, mask_of(card for card, onto in layoffs if onto == index))
        for index, meld in enumerate(shown.melds)
    ]
    if shown.loose:
        cards = spoken_list(each(shown.loose))
        heard = tr("Deadwood {points}: {cards}", points=shown.deadwood, cards=cards)
        loose = in_order(shown.loose)
        fans.append(Fan(loose, NO_CARDS, heard, tuple(points_of(1 << card) for card in loose)))
    return tuple(fans)


def _meld(meld: Cards, laid: Cards) -> Fan:
    cards = spoken_list(each(meld))
    heard = tr("Set: {cards}", cards=cards) if is_set(meld) else tr("Run: {cards}", cards=cards)
    if laid:
        heard = tr("{meld}. Laid off: {cards}", meld=heard, cards=spoken_list(each(laid)))
    return Fan(in_order(meld | laid), laid, heard)


def showdown(match: Match, seat: Seat, opponent: str, character: str) -> Showdown:
    hand, result = match.hand, match.hand.result
    return Showdown(
        _laid(hand, seat, tr("You")),
        _laid(hand, 1 - seat, opponent) if result.shown else None,
        verdicts.verdict(result, seat, opponent),
        verdicts.award(result, seat, opponent),
        verdicts.arithmetic(result, hand.table),
        verdicts.games_just_closed(match, verdicts.names_for(seat, opponent)),
        result.winner == seat,
        _reaction(character, result, seat),
    )


def _reaction(character: str, result: Result, seat: Seat) -> Reaction:
    if not character or result.outcome not in _SAYINGS:
        return Reaction()
    pleased = result.winner != seat
    saying = tr(_SAYINGS[result.outcome][pleased])
    return Reaction(f"{character}-{'pleased' if pleased else 'rueful'}", saying)


def _laid(hand: Hand, owner: Seat, name: str) -> Laid:
    result, cards = hand.result, hand.held[owner]
    if result.shown:
        shown = result.shown[owner]
    else:
        shown = Shown(melds := best_melds(cards), cards ^ melded(melds))
    knocked, note = owner == result.knocker, tr("deadwood {points}", points=shown.deadwood)
    if result.layoffs and not knocked:
        laid = " ".join(label(card) for card, _ in result.layoffs)
        note = tr("laid off {cards}, deadwood {points}", cards=laid, points=shown.deadwood)
    return Laid(name, note, fans_of(shown, result.layoffs if knocked else ()))


def final(match: Match, seat: Seat, opponent: str, character: str, remark: str) -> Final:
    totals = match.standing.totals
    return Final(
        verdicts.match_verdict(match, seat, opponent),
        verdicts.match_note(match, seat, opponent),
        verdicts.final_sum(match, seat),
        (totals[seat], totals[1 - seat]),
        len(match.standing.games),
        match.winner == seat,
        remark or verdicts.hands_won(match, seat),
        f"{character}-pleased" if character and match.winner == 1 - seat else "",
    )


def count_up(total: int) -> list[int]:
    """The numbers that are shown on the way to a total, slowing as they near it."""
    return [round(total * (1 - (1 - step / _COUNTS) ** 2)) for step in range(_COUNTS)]
