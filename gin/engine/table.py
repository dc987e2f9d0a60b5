"""The part of a hand that both players see, and what the rules allow there."""

from typing import Literal, NamedTuple

from gin.engine.cards import NAMES, NO_CARDS, UNKNOWN, Card, Cards, each, names
from gin.engine.errors import CardName, CardNames, IllegalMove, Phrase
from gin.engine.melds import best_melds, is_meld, least_deadwood, melded, points_of
from gin.engine.moves import BIG_GIN, DISCARDS, DRAW, PASS, TAKE, Move, MoveKind
from gin.engine.rules import Rules
from gin.engine.seats import Seat, with_seat

Phase = Literal["offer", "draw", "discard", "over"]

FULL_STOCK = 31
DEAD_STOCK = 2  # these cards are never drawn
MAX_DISCARDS = 200

_ALLOWED: dict[Phase, tuple[tuple[MoveKind, ...], Phrase]] = {
    "offer": (("take", "pass"), Phrase("the upcard is on offer, so take it or pass")),
    "draw": (
        ("take", "draw"),
        Phrase("a turn starts by taking the top discard or drawing from the stock"),
    ),
    "discard": (
        ("discard", "knock", "big-gin"),
        Phrase("a card has been drawn, so one must be discarded"),
    ),
    "over": ((), Phrase("the hand is over")),
}


class Table(NamedTuple):
    rules: Rules
    dealer: Seat
    upcard: Card  # UNKNOWN with eleven cards, where none is turned up
    turn: Seat  # once the hand is over: the seat that moved last
    phase: Phase
    pile: tuple[Card, ...]  # the top is last
    stock: int = FULL_STOCK
    taken: Card = UNKNOWN  # taken from the pile in this turn
    known: tuple[Cards, ...] = (NO_CARDS, NO_CARDS)  # by seat: taken from the pile and still held
    discards: int = 0

    @staticmethod
    def start(rules: Rules, dealer: Seat, upcard: Card) -> "Table":
        if rules.eleven_cards:
            return Table(rules, dealer, UNKNOWN, 1 - dealer, "discard", ())
        phase: Phase = "offer" if rules.upcard_offer else "draw"
        return Table(rules, dealer, upcard, 1 - dealer, phase, (upcard,))

    @property
    def limit(self) -> int:
        return self.rules.limit(self.upcard)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier(self.upcard)

    @property
    def may_take(self) -> bool:
        both_passed = self.rules.upcard_offer and not self.discards
        return self.phase == "offer" or (self.phase == "draw" and not both_passed)

    @property
    def spent(self) -> bool:
        """Whether the stock or the limit on discards has run out, so that no turn may follow."""
        return self.stock <= DEAD_STOCK or self.discards >= MAX_DISCARDS

    @property
    def at_fiftieth_card(self) -> bool:
        """Whether the last discard is being chosen or answered, under the fiftieth-card rule."""
        last_discard = self.phase == "discard" and self.discards + 1 >= MAX_DISCARDS
        return self.rules.fiftieth_card and (self.spent or last_discard)

    @property
    def last_offer(self) -> bool:
        """Whether the last discard is on offer for a knock, under the fiftieth-card rule."""
        return self.phase == "offer" and self.spent

    @property
    def must_knock(self) -> bool:
        """Whether the last discard has been taken, under the fiftieth-card rule."""
        return self.rules.fiftieth_card and self.taken != UNKNOWN and self.spent

    def offered_to(self, held: Cards) -> "Table":
        """Withdraws the last offer from ten cards that could not knock with it.

        The table alone cannot tell, so the offer stands while any of them is unknown.
        """
        if not self.last_offer or held.bit_count() < 10:
            return self
        if self.after(TAKE).legal_moves(self.held_after(TAKE, held)):
            return self
        return self.withdrawn()

    def withdrawn(self) -> "Table":
        """The table without its offer of the last discard, which leaves the hand cancelled."""
        return self._replace(turn=1 - self.turn, phase="over") if self.last_offer else self

    def legal_moves(self, held: Cards) -> list[Move]:
        """What the seat to move may do with these cards. Knocks are listed bare."""
        if self.phase == "offer":
            return [TAKE, PASS]
        if self.phase == "draw":
            return [TAKE, DRAW] if self.may_take else [DRAW]
        if self.phase == "over":
            return []
        free, limit = [card for card in each(held) if card != self.taken], self.limit
        moves = [] if self.must_knock else [DISCARDS[card] for card in free]
        moves += [Move("knock", c) for c in free if least_deadwood(held ^ 1 << c) <= limit]
        if self.rules.big_gin_bonus is not None and not least_deadwood(held):
            moves.append(BIG_GIN)
        return moves

    def check(self, move: Move, held: Cards, hidden: Cards = NO_CARDS) -> Move:
        """Raises IllegalMove, or returns the move with a knock's melds stated.

        `held` is what the mover is known to hold. If that is not the whole hand, `hidden` is
        what the rest could be, and only what can be checked is.
        """
        kinds, reason = _ALLOWED[self.phase]
        if move.kind not in kinds:
            if self.last_offer:
                raise IllegalMove("the last discard is on offer, so take it to knock, or pass")
            if self.phase == "discard" and self.rules.eleven_cards and not self.discards:
                raise IllegalMove("the non-dealer has eleven cards, and opens by discarding")
            raise IllegalMove.of(reason)
        if move.kind == "discard" and self.must_knock:
            raise IllegalMove("whoever takes the last discard must knock")
        if move.kind == "take" and not self.may_take:
            raise IllegalMove("both players passed the upcard, so draw from the stock")
        if move.kind == "big-gin":
            if self.rules.big_gin_bonus is None:
                raise IllegalMove("these rules have no big gin")
            if not hidden and least_deadwood(held):
                raise IllegalMove("big gin needs all eleven cards in melds")
        elif self.phase == "discard":
            if move.card == UNKNOWN:
                raise IllegalMove("that card is not in the player's hand")
            if not (held | hidden) >> move.card & 1:
                raise IllegalMove(
                    "{card} is not in the player's hand", card=CardName(NAMES[move.card])
                )
            if move.card == self.taken:
                raise IllegalMove(
                    "{card} was just taken from the pile and cannot go back this turn",
                    card=CardName(NAMES[move.card]),
                )
            if move.kind == "knock":
                return self._check_knock(move, held, hidden)
        return move

    def _check_knock(self, move: Move, held: Cards, hidden: Cards) -> Move:
        kept, shown = (held | hidden) ^ 1 << move.card, NO_CARDS
        for meld in move.melds or ():
            if not is_meld(meld):
                raise IllegalMove("{cards} is not a meld", cards=CardNames(names(meld, "-")))
            if meld & ~kept:
                raise IllegalMove(
                    "the knocker's ten cards do not include {cards}",
                    cards=CardNames(names(meld & ~kept)),
                )
            if meld & shown:
                raise IllegalMove(
                    "{cards} cannot be in two melds", cards=CardNames(names(meld & shown))
                )
            shown |= meld
        if (held | shown | 1 << move.card).bit_count() > 11:
            raise IllegalMove("that shows more cards than the knocker holds")
        if hidden:
            return move
        # "No melds" has no text form, so it means the default too: a record must replay alike.
        melds = move.melds or best_melds(kept, 1 << move.card)
        deadwood = points_of(kept ^ melded(melds))
        if deadwood and not self.limit:
            raise IllegalMove(
                "that leaves {deadwood} deadwood, and only gin ends this hand", deadwood=deadwood
            )
        if deadwood > self.limit:
            raise IllegalMove(
                "that leaves {deadwood} deadwood, and the knock limit is {limit}",
                deadwood=deadwood,
                limit=self.limit,
            )
        return move._replace(melds=melds)

    def after(self, move: Move) -> "Table":
        """The table after a move that has been checked."""
        rules, dealer, upcard, turn, phase, pile, stock, _, known, discards = self
        taken = UNKNOWN
        if move.kind == "pass" and self.spent:
            phase = "over"
        elif move.kind == "pass":
            turn, phase = 1 - turn, "draw" if turn == dealer else "offer"
        elif move.kind == "draw":
            phase, stock = "discard", stock - 1
        elif move.kind == "take":
            phase, pile, taken = "discard", pile[:-1], pile[-1]
            known = with_seat(known, turn, known[turn] | 1 << taken)
        elif move.kind == "big-gin":
            phase = "over"
        else:
            pile, discards = (*pile, move.card), discards + 1
            known = with_seat(known, turn, known[turn] & ~(1 << move.card))
            spent = stock <= DEAD_STOCK or discards >= MAX_DISCARDS
            if move.kind == "knock" or (spent and not rules.fiftieth_card):
                phase = "over"
            else:
                turn, phase = 1 - turn, "offer" if spent else "draw"
        return Table(rules, dealer, upcard, turn, phase, pile, stock, taken, known, discards)

    def held_after(self, move: Move, held: Cards) -> Cards:
        """The mover's cards after a move that has been checked."""
        if move.kind == "take":
            return held | 1 << self.pile[-1]
        if move.card == UNKNOWN:
            return held
        return held | 1 << move.card if move.kind == "draw" else held & ~(1 << move.card)
