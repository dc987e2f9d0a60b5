"""One hand, with the whole deal. A move returns a new hand."""

from typing import NamedTuple

from gin.engine.cards import DECK, NAMES, NO_CARDS, UNKNOWN, Card, Cards, mask_of
from gin.engine.errors import CardName, IllegalMove
from gin.engine.melds import best_melds
from gin.engine.moves import DRAW, Move
from gin.engine.rules import Rules
from gin.engine.scoring import Standing
from gin.engine.seats import SEATS, Seat, with_seat
from gin.engine.showdown import CANCELLED, UNFINISHED, Result, settle
from gin.engine.table import Table

# Ten cards for the non-dealer, ten for the dealer, the upcard, then the stock from the top.
Deck = tuple[Card, ...]
UPCARD = 20


def dealt_to(rules: Rules, seat: Seat, dealer: Seat, deck: Deck) -> Deck:
    if seat == dealer:
        return deck[10:UPCARD]
    return (*deck[:10], deck[UPCARD]) if rules.eleven_cards else deck[:10]


class Origin(NamedTuple):
    """Where a hand begins if it was set up from a position, and not dealt."""

    table: Table  # a view's pile may lack cards that were forgotten
    thrown: tuple[Cards, ...]  # by seat: its discards that are in the pile, as far as known
    standing: Standing

    def held(self, deck: Deck) -> tuple[Cards, ...]:
        """Each seat's cards, from a deck that lists seat 0's, seat 1's, the pile and the stock."""
        count = 10 + (self.table.phase == "discard")
        return mask_of(deck[:count]), mask_of(deck[count : count + 10])


class Hand(NamedTuple):
    """A deal and its moves. If the deck has UNKNOWN cards, moves are checked as far as can be."""

    deck: Deck
    table: Table
    held: tuple[Cards, ...]  # by seat
    moves: tuple[Move, ...] = ()  # as a record has them: knocks with melds, draws bare
    result: Result = UNFINISHED
    origin: Origin | None = None

    @staticmethod
    def deal(rules: Rules, dealer: Seat, deck: Deck) -> "Hand":
        held = tuple(mask_of(dealt_to(rules, seat, dealer, deck)) for seat in SEATS)
        return Hand(deck, Table.start(rules, dealer, deck[UPCARD]), held)

    @staticmethod
    def set_up(origin: Origin, deck: Deck) -> "Hand":
        return Hand(deck, origin.table, origin.held(deck), origin=origin)

    @property
    def finished(self) -> bool:
        return self.result.outcome != "unfinished"

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves(self.held[self.table.turn])

    def play(self, move: Move) -> "Hand":
        table, seat = self.table, self.table.turn
        mine = self.held[seat]
        hidden = NO_CARDS
        if table.phase == "discard" and mine.bit_count() < 11:
            hidden = DECK & ~(mask_of(self.deck) | mask_of(table.pile) | sum(self.held))
        move = table.check(move, mine, hidden)
        if move.kind == "draw":
            drawn = self.deck[52 - table.stock]
            if move.card not in (UNKNOWN, drawn):
                raise IllegalMove(
                    "{card} is not the top card of the stock", card=CardName(NAMES[move.card])
                )
            mine, move = table.held_after(Move("draw", drawn), mine), DRAW
        else:
            mine = table.held_after(move, mine)
        held = with_seat(self.held, seat, mine)
        table = table.after(move).offered_to(held[1 - seat])
        result = _result(table, held, move) if table.phase == "over" else UNFINISHED
        return Hand(self.deck, table, held, (*self.moves, move), result, self.origin)

    def positions(self) -> list["Hand"]:
        """The hand before each of its moves, and lastly as it stands."""
        found = [Hand.deal(self.table.rules, self.table.dealer, self.deck)]
        if self.origin:
            found = [Hand.set_up(self.origin, self.deck)]
        for move in self.moves:
            found.append(found[-1].play(move))
        return found


def _result(table: Table, held: tuple[Cards, ...], last: Move) -> Result:
    """The result of a hand that its last move has just ended."""
    if last.kind in ("discard", "pass"):
        return CANCELLED
    mine, theirs = held[table.turn], held[1 - table.turn]
    if mine.bit_count() + theirs.bit_count() < (21 if last.kind == "big-gin" else 20):
        return UNFINISHED  # a knock cannot be scored until both hands are revealed
    melds = last.melds or best_melds(mine)
    return settle(table.rules, table.multiplier, table.turn, mine, melds, theirs)
