"""A moment of play with no history, as the player who is to move remembers it.

That player is seat 0. docs/api.md describes the fields.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple, get_args

from gin.engine.cards import DECK, NAMES, NO_CARDS, UNKNOWN, Card, Cards, each, mask_of, names
from gin.engine.errors import CardName, CardNames, GinError, Malformed, Phrase
from gin.engine.hand import Hand, Origin
from gin.engine.match import Match
from gin.engine.rules import Rules
from gin.engine.scoring import Game, Standing
from gin.engine.seats import SEATS
from gin.engine.table import DEAD_STOCK, FULL_STOCK, Phase, Table
from gin.engine.view import HandView, View

Opening = Literal["first-offer", "second-offer", "both-passed"]
OPENINGS: tuple[Opening, ...] = get_args(Opening)
ME, THEM = SEATS
_PLACES = {
    "hand": Phrase("the hand"),
    "pile": Phrase("the pile"),
    "theirs": Phrase("the opponent's cards"),
}


class Impossible(Malformed):
    """What is wrong with a position, and in which of its fields."""

    field = ""

    @classmethod
    def at(cls, field: str, cause: GinError) -> "Impossible":
        error = cls.of(cause)
        error.field = field
        return error


class Position(NamedTuple):
    hand: Cards
    pile: tuple[Card, ...] = ()  # as far as remembered; the top is last
    theirs: Cards = NO_CARDS
    forgotten: int = 0  # other cards in the pile
    rules: Rules = Rules()
    scores: tuple[tuple[int, ...], ...] = ((0, 0),)  # in each game
    hands_won: tuple[int, ...] | None = None
    taken: Card = UNKNOWN  # from the pile, in this turn
    shown: Cards = NO_CARDS  # taken from the pile earlier, and still held
    they_threw: Cards | None = None
    upcard: Card = UNKNOWN
    opening: Opening | None = None

    @staticmethod
    def of(view: View) -> "Position":
        """The position of a view whose seat is to move. It leaves out the order of play."""
        hand, table, sides = view.hand, view.hand.table, (view.seat, 1 - view.seat)
        throwers = {event.card: event.seat for event in hand.events() if event.kind == "discard"}
        opening = None
        if view.rules.upcard_offer and not table.discards and table.phase != "discard":
            opening = OPENINGS[len(hand.moves)]
        return Position(
            hand.cards,
            table.pile,
            hand.theirs,
            rules=view.rules,
            scores=tuple(tuple(game.scores[seat] for seat in sides) for game in view.games),
            hands_won=tuple(view.hands_won[seat] for seat in sides),
            taken=table.taken,
            shown=table.known[view.seat] & ~mask_of([table.taken]),
            they_threw=mask_of(card for card in table.pile if throwers.get(card) == sides[1]),
            upcard=table.upcard if reads_upcard(view.rules) else UNKNOWN,
            opening=opening,
        )

    @property
    def stock(self) -> int:
        return 42 - self.hand.bit_count() - len(self.pile) - self.forgotten

    @property
    def drawn(self) -> bool:
        return self.hand.bit_count() == 11

    @property
    def unseen(self) -> Cards:
        """The stock, the rest of the opponent's hand, and what was forgotten."""
        return DECK & ~(self.hand | self.theirs | mask_of(self.pile))

    @property
    def discards(self) -> int:
        """The fewest discards that can have led here: one for each card drawn or taken."""
        takes = (self.theirs | self.shown | mask_of([self.taken])).bit_count()
        return max(0, FULL_STOCK - self.stock + takes + self.rules.eleven_cards - self.drawn)

    @property
    def may_be_opening(self) -> bool:
        return self.rules.upcard_offer and not self.drawn and not self.discards

    @property
    def first_upcard(self) -> Card:
        return self.pile[0] if self.opening else self.upcard

    @property
    def lacks_upcard(self) -> bool:
        """Whether the rules need a first upcard that was not given."""
        return reads_upcard(self.rules) and self.first_upcard == UNKNOWN

    @property
    def assumed_limit(self) -> int | None:
        """The knock limit that is used, with no doubling, if the first upcard is missing."""
        return self.rules.knock_limit if self.lacks_upcard else None

    @property
    def just_thrown(self) -> Cards:
        """The opponent's last discard, if the player may now take it."""
        return mask_of(self.pile[-1:]) if self.discards and not self.drawn else NO_CARDS

    @property
    def their_discards(self) -> Cards:
        """The opponent's cards in the pile. By default the players threw alternate ones."""
        if self.they_threw is not None:
            return self.they_threw | self.just_thrown
        return mask_of(self.pile[::-1][self.taken != UNKNOWN :: 2][: (self.discards + 1) // 2])

    @property
    def standing(self) -> Standing:
        """The score. By default a player has won one hand for each game with points of theirs."""
        least = tuple(sum(game[seat] > 0 for game in self.scores) for seat in SEATS)
        won = self.hands_won or least
        games = (
            Game(scores, tuple(max(0, count - index) for count in won)).closed(self.rules)
            for index, scores in enumerate(self.scores)
        )
        return Standing(tuple(games), won)

    @property
    def table(self) -> Table:
        rules, phase = self.rules, self._phase
        if self.lacks_upcard:
            rules = rules._replace(upcard_sets_limit=False, spades_double=False)
        dealer = ME if self.opening == "second-offer" else THEM
        known = (self.shown | mask_of([self.taken]), self.theirs)
        # A table that has seen no discard would not let the upcard be taken.
        discards = self.discards or int(self.may_be_opening and not self.opening)
        return Table(
            rules, dealer, self.first_upcard, ME, phase, self.pile, self.stock, self.taken, known,
            discards,
        )  # fmt: skip

    @property
    def _phase(self) -> Phase:
        if self.drawn:
            return "discard"
        offered = self.opening in ("first-offer", "second-offer") or self.stock <= DEAD_STOCK
        return "offer" if offered else "draw"

    def _origin(self, table: Table) -> Origin:
        theirs = self.their_discards
        unplayed = self.pile[-1:] if not self.drawn and self.opening != "second-offer" else ()
        mine = mask_of(self.pile) & ~theirs & ~mask_of(unplayed)
        return Origin(table, (mine, theirs), self.standing)

    def view(self) -> View:
        """What the bots and the coach are given. Cards that were forgotten are unseen."""
        table = self.table
        hand = HandView(ME, self.hand, table, self.hand, origin=self._origin(table))
        return View(hand, self.standing)

    def dealt(self, unseen: Sequence[Card]) -> Match:
        """A match to play on, with the unseen cards in this order: forgotten, held, the stock."""
        buried, hidden = unseen[: self.forgotten], unseen[self.forgotten : -self.stock]
        origin = self._origin(self.table._replace(pile=(*buried, *self.pile)))
        hands = (*each(self.hand), *each(self.theirs), *hidden)
        deck = (*hands, *origin.table.pile, *unseen[-self.stock :])
        return Match(self.rules, self.standing, (Hand.set_up(origin, deck),))

    def checked(self) -> "Position":
        """The position itself, if play could have come to it. Otherwise it raises Impossible."""
        for check in (_check_cards, _check_stock, _check_memories, _check_turn):
            check(self)
        return self


def reads_upcard(rules: Rules) -> bool:
    return rules.upcard_sets_limit or rules.spades_double


def _check_cards(position: Position) -> None:
    groups = {"hand": position.hand, "pile": mask_of(position.pile), "theirs": position.theirs}
    for one, other in combinations(groups, 2):
        for card in each(groups[one] & groups[other]):
            cause = Malformed(
                "{card} is in both {one} and {other}",
                card=CardName(NAMES[card]),
                one=_PLACES[one],
                other=_PLACES[other],
            )
            raise Impossible.at(other, cause)
    if (count := position.hand.bit_count()) not in (10, 11):
        cause = Malformed("a hand has 10 cards, or 11 after drawing, not {number}", number=count)
        raise Impossible.at("hand", cause)
    if (count := position.theirs.bit_count()) > 10:
        cause = Malformed("the opponent holds 10 cards, not {number}", number=count)
        raise Impossible.at("theirs", cause)
    if not position.drawn and not position.pile:
        raise Impossible.at("pile", Malformed("with 10 cards in hand, the pile needs its top card"))


def _check_stock(position: Position) -> None:
    stock, most = position.stock, position.stock + position.forgotten
    # The turn that draws the third-last card is the last, but for the fiftieth card.
    last = position.rules.fiftieth_card or (position.drawn and position.taken == UNKNOWN)
    least = DEAD_STOCK + (not last)
    if most < least:
        count = len(position.pile)
        cause = Malformed(
            "the pile can have at most {most} cards at this turn, not {number}",
            most=count + most - least,
            number=count,
        )
        raise Impossible.at("pile", cause)
    if stock > most:
        cause = Malformed(
            "the other cards leave at most {most} for the stock, not {number}",
            most=most,
            number=stock,
        )
        raise Impossible.at("stock", cause)
    if stock < least:
        cause = Malformed(
            "the stock has at least {least} cards at this turn, not {number}",
            least=least,
            number=stock,
        )
        raise Impossible.at("stock", cause)


def _check_memories(position: Position) -> None:
    taken = mask_of([position.taken])
    for field, cards in (("taken", taken), ("shown", position.shown)):
        if stray := cards & ~position.hand:
            cause = Malformed("the hand does not have {cards}", cards=CardNames(names(stray)))
            raise Impossible.at(field, cause)
    if stray := position.their_discards & ~mask_of(position.pile):
        cause = Malformed("the pile does not have {cards}", cards=CardNames(names(stray)))
        raise Impossible.at("they_threw", cause)
    if taken and not position.drawn:
        raise Impossible.at("taken", Malformed("a hand has 11 cards just after taking one"))
    if position.upcard != UNKNOWN and position.rules.eleven_cards:
        raise Impossible.at("upcard", Malformed("these rules have no first upcard"))


def _check_turn(position: Position) -> None:
    if position.opening and not position.may_be_opening:
        cause = Malformed("the first upcard is on offer only before any card has been drawn")
        raise Impossible.at("opening", cause)
    if position.upcard not in (UNKNOWN, position.first_upcard):
        raise Impossible.at("upcard", Malformed("the first upcard is still the pile's one card"))
    if all(game.closer is not None for game in position.standing.games):
        cause = Malformed(
            "a score of {target} or more ends the match", target=position.rules.target
        )
        raise Impossible.at("scores", cause)
    if not position.table.offered_to(position.hand).legal_moves(position.hand):
        cause = Malformed("with 2 cards in the stock and no knock to make, the hand is over")
        raise Impossible.at("stock", cause)
