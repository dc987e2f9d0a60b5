"""All that one seat may know. A view copies only what is allowed, so it has nothing to hide."""

from functools import lru_cache
from typing import NamedTuple

from gin.engine.cards import DECK, NAMES, NO_CARDS, UNKNOWN, Card, Cards, mask_of
from gin.engine.errors import CardName, IllegalMove
from gin.engine.hand import UPCARD, Hand, Origin, dealt_to
from gin.engine.match import Match
from gin.engine.moves import Move, MoveKind
from gin.engine.rules import Rules
from gin.engine.scoring import Game, Standing
from gin.engine.seats import Seat
from gin.engine.table import Table

RECALLED_HANDS = 24  # a view goes back no further, so that a long match slows nothing


class MoveEvent(NamedTuple):
    """A move with who made it and the card that it concerned."""

    seat: Seat
    kind: MoveKind
    card: Card  # passed, taken, drawn or discarded; UNKNOWN for the opponent's draw


class HandView(NamedTuple):
    seat: Seat
    dealt: Cards
    table: Table
    cards: Cards  # held now
    moves: tuple[Move, ...] = ()  # only this seat's draws name their card
    shown: Cards = NO_CARDS  # the opponent's cards at the showdown
    origin: Origin | None = None  # with one, `dealt` and `moves` start there

    @staticmethod
    def start(rules: Rules, seat: Seat, dealer: Seat, dealt: Cards, upcard: Card) -> "HandView":
        return HandView(seat, dealt, Table.start(rules, dealer, upcard), dealt)

    @staticmethod
    def of(hand: Hand, seat: Seat) -> "HandView":
        dealer, origin = hand.table.dealer, hand.origin
        stock = iter(hand.deck[-origin.table.stock if origin else UPCARD + 1 :])
        moves, turn = [], origin.table.turn if origin else 1 - dealer
        for move in hand.moves:
            if move.kind == "draw":
                card = next(stock)
                moves.append(Move("draw", card) if turn == seat else move)
            else:
                moves.append(move)
                turn ^= move.kind != "take"
        dealt = mask_of(dealt_to(hand.table.rules, seat, dealer, hand.deck))
        dealt = origin.held(hand.deck)[seat] if origin else dealt
        shown = hand.held[1 - seat] if hand.result.shown else NO_CARDS
        return HandView(seat, dealt, hand.table, hand.held[seat], tuple(moves), shown, origin)

    @property
    def knows_deal(self) -> bool:
        """Whether all the seat's dealt cards are known. An online record may lack some."""
        opens = self.table.rules.eleven_cards and self.seat != self.table.dealer
        return self.dealt.bit_count() == 10 + opens

    @property
    def my_turn(self) -> bool:
        return self.table.turn == self.seat and self.table.phase != "over"

    @property
    def theirs(self) -> Cards:
        """What the opponent took from the pile and still holds."""
        return self.table.known[1 - self.seat]

    @property
    def unseen(self) -> Cards:
        """The stock and the rest of the opponent's hand."""
        return DECK & ~(self.cards | self.theirs | mask_of(self.table.pile))

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves(self.cards) if self.my_turn else []

    def check(self, move: Move) -> Move:
        """Raises IllegalMove unless this seat may make the move now; states a knock's melds."""
        if self.table.turn != self.seat:
            raise IllegalMove("it is the other player's turn")
        return self.table.check(move, self.cards)

    def after(self, move: Move) -> "HandView":
        """The view after either seat's move. This seat's own draw must name its card."""
        table, cards = self.table, self.cards
        if table.turn == self.seat:
            move = table.check(move, cards)
            if move.kind == "draw" and move.card == UNKNOWN:
                raise IllegalMove("the seat's own draw must name its card")
            if move.kind == "draw" and not self.unseen >> move.card & 1:
                raise IllegalMove("{card} cannot be in the stock", card=CardName(NAMES[move.card]))
            cards = table.held_after(move, cards)
        else:
            all_known = self.theirs.bit_count() == 11
            move = table.check(move, self.theirs, NO_CARDS if all_known else self.unseen)
            if move.kind == "draw" and move.card != UNKNOWN:
                raise IllegalMove("the opponent's draw must not name its card")
        table = table.after(move)
        table = table.offered_to(cards if table.turn == self.seat else self.theirs)
        return HandView(
            self.seat, self.dealt, table, cards, (*self.moves, move), origin=self.origin
        )

    def finished(self, shown: Cards) -> "HandView":
        """The view of a hand that is over. An unanswered offer of the last discard is dropped."""
        return self._replace(table=self.table.withdrawn(), shown=shown)

    def events(self) -> list[MoveEvent]:
        found, turn, top = [], 1 - self.table.dealer, self.table.upcard
        if self.origin:
            turn, top = self.origin.table.turn, (top, *self.origin.table.pile)[-1]
        for kind, card, _ in self.moves:
            found.append(MoveEvent(turn, kind, top if kind in ("pass", "take") else card))
            if kind == "discard":
                top = card
            turn ^= kind in ("pass", "discard")
        return found


@lru_cache(4 * RECALLED_HANDS)
def recall(hand: Hand, seat: Seat) -> HandView:
    """The view of a past hand, cached because every move of the later hands needs it."""
    return HandView.of(hand, seat)


class View(NamedTuple):
    """What a bot is given: one seat's view of this hand and the earlier ones, and the score."""

    hand: HandView
    standing: Standing
    earlier: tuple[HandView, ...] = ()  # the last RECALLED_HANDS, oldest first

    @staticmethod
    def of(match: Match, seat: Seat) -> "View":
        earlier = tuple(recall(hand, seat) for hand in match.hands[-RECALLED_HANDS - 1 : -1])
        return View(HandView.of(match.hand, seat), match.standing, earlier)

    @property
    def rules(self) -> Rules:
        return self.hand.table.rules

    @property
    def seat(self) -> Seat:
        return self.hand.seat

    @property
    def scores(self) -> tuple[int, ...]:
        return self.standing.scores

    @property
    def hands_won(self) -> tuple[int, ...]:
        return self.standing.hands_won

    @property
    def games(self) -> tuple[Game, ...]:
        return self.standing.games
