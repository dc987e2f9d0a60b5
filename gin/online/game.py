"""One side of one online match: which step comes next, and what each step does."""

import secrets
from collections.abc import Callable

from gin.engine.cards import DECK, NAMES, UNKNOWN, Card, Cards, mask_of, suit_of
from gin.engine.errors import CardName, IllegalMove, Malformed, quote
from gin.engine.fields import field
from gin.engine.hand import UPCARD, Hand
from gin.engine.match import Match
from gin.engine.moves import DRAW, PASS, Move, parse_move
from gin.engine.rules import Rules
from gin.engine.seats import SEATS, Seat
from gin.online.messages import Message, Untimely, count_field, hex_list, hex_text
from gin.online.shuffle import (
    PASSES,
    Foul,
    PrimeGroup,
    Shuffle,
    Work,
    as_recorded,
    dealt_positions,
    key,
)

_RED = (1, 2)  # the suits diamonds and hearts


def _fresh() -> Shuffle:
    return Shuffle(secrets.token_hex(32))


class OnlineGame:
    """Shuffles, deals, plays and audits the hands of one match. Its steps go to `send`.

    `match` has UNKNOWN for every card that this side is not entitled to.

    A draw, and a move that ends the hand, stay `pending` until the other side has answered: with
    the card's key, or with its seed. So no result exists that has not been audited.

    Whoever throws the fiftieth card cannot see whether it is on offer, and must keep its seed
    until that is settled. So a side that has no knock says `pass` unasked, and both records leave
    that pass out.
    """

    def __init__(
        self, group: PrimeGroup, rules: Rules, seat: Seat, send: Callable[[Message], None]
    ):
        self.group, self.seat, self.send = group, seat, send
        self.match = Match.start(rules)
        self.shuffle = _fresh()
        self.pending: Move | None = None

    @property
    def dealing(self) -> bool:
        return not self.match.over and (not self.match.hands or self.match.hand.finished)

    @property
    def closing(self) -> bool:
        """This side has revealed its seed, and the other has not."""
        return self.pending not in (None, DRAW)

    @property
    def due(self) -> Seat | None:
        """The seat that the game is waiting for."""
        if self.match.over:
            return None
        if self.dealing and len(self.shuffle.passes) < PASSES:
            return SEATS[len(self.shuffle.passes) % 2]
        return 1 - self.seat if self.dealing or self.pending else self.match.hand.table.turn

    @property
    def progress(self) -> tuple[int, ...]:
        """A value that changes whenever the game moves on."""
        hands = self.match.hands
        moves = len(hands[-1].moves) if hands else 0
        return len(hands), moves, len(self.shuffle.passes), bool(self.pending)

    def play(self, move: Move) -> None:
        if self.dealing or self.due != self.seat:
            raise IllegalMove("it is the other player's turn")
        hand = self.match.hand
        # Through its text, so that both sides play exactly the same move.
        move = parse_move(str(hand.play(move).moves[-1]))
        self.send({"do": "move", "number": len(hand.moves), "move": str(move)})
        if move == DRAW:
            self.pending = move
        else:
            self._apply(move)

    def work(self) -> Work[None]:
        """Makes this side's pass over the deck, if one is due."""
        if self.dealing and self.due == self.seat:
            shuffle = self.shuffle
            try:
                deck = yield from shuffle.make_pass(self.group, len(shuffle.passes), shuffle.seed)
            except Malformed as error:
                raise Foul.of(error) from None
            self.send({"do": "pass", "number": len(shuffle.passes), "deck": list(deck)})
            self._add_pass(deck)

    def receive(self, step: Message) -> Work[None]:
        """Acts on the other side's step. Raises Foul, or another error with nothing changed."""
        kind, shuffled = step.get("do"), len(self.shuffle.passes) == PASSES
        if kind not in ("pass", "keys", "move", "reveal"):
            raise Malformed("there is no step {step}", step=quote(kind))
        if kind == "move":
            self._their_move(count_field(step, "number"), parse_move(field(step, "move", str)))
        elif kind == "pass" and self.due == 1 - self.seat and not shuffled:
            if count_field(step, "number") != len(self.shuffle.passes):
                raise Untimely("it repeats a part of the shuffle")
            self._add_pass(hex_list(step, "deck", 52))
        elif kind == "keys" and self.dealing and shuffled:
            yield from self._deal(hex_list(step, "keys", len(self._dealt_to(self.seat))))
        elif kind == "keys" and self.pending == DRAW:
            self._draw(hex_list(step, "keys", 1)[0])
        elif kind == "reveal" and self.closing:
            yield from self._audit(hex_text(step.get("seed")))
        else:
            raise Untimely("it came out of turn")

    def _add_pass(self, deck: tuple[str, ...]) -> None:
        self.shuffle = self.shuffle.with_pass(deck)
        if len(self.shuffle.passes) == PASSES:
            self._give_keys(self._dealt_to(1 - self.seat))

    def _dealer(self, upcard: Card = UNKNOWN) -> Seat:
        if (dealer := self.match.next_dealer) is not None:
            return dealer
        if self.match.rules.eleven_cards:
            return self.shuffle.cut
        return SEATS[suit_of(upcard) in _RED]  # the cut: neither side can choose its colour

    def _dealt_to(self, seat: Seat) -> list[int]:
        """The positions that a seat may read at the deal. Only its holder sees an eleventh card."""
        return dealt_positions(seat, not self.match.rules.eleven_cards or seat != self._dealer())

    def _give_keys(self, positions: list[int]) -> None:
        keys = [f"{key(self.group, self.shuffle.seed, position):064x}" for position in positions]
        self.send({"do": "keys", "keys": keys})

    def _read(self, position: int, their_key: str) -> Card:
        try:
            return self.shuffle.read(self.group, position, int(their_key, 16))
        except Malformed as error:
            raise Foul.of(error) from None

    def _deal(self, keys: tuple[str, ...]) -> Work[None]:
        deck = [UNKNOWN] * 52
        for position, their_key in zip(self._dealt_to(self.seat), keys, strict=True):
            deck[position] = self._read(position, their_key)
            yield
        if mask_of(deck).bit_count() != len(keys):
            raise Foul("a card was dealt twice")
        dealer = self._dealer(deck[UPCARD])
        self.match = self.match.deal(dealer, as_recorded(tuple(deck), dealer))

    def _draw(self, their_key: str) -> None:
        hand = self.match.hand
        position = 52 - hand.table.stock
        card = self._read(position, their_key)
        if not _unseen(hand) >> card & 1:
            raise Foul(
                "{card} came from the stock, though it was already in play",
                card=CardName(NAMES[card]),
            )
        deck = (*hand.deck[:position], card, *hand.deck[position + 1 :])
        self.match, self.pending = self.match.with_hand(hand._replace(deck=deck).play(DRAW)), None

    def _their_move(self, number: int, move: Move) -> None:
        if self.dealing or self.match.over:
            raise Untimely("it is a move, and no hand is in play")
        hand = self.match.hand
        if number < len(hand.moves) + bool(self.pending):
            raise Untimely("it repeats a move")
        if number > len(hand.moves) or hand.table.turn == self.seat or self.pending:
            raise Untimely("it came out of turn")
        if move.kind == "draw" and move != DRAW:
            raise Malformed("a draw does not name its card")
        try:
            self._apply(move)
        except IllegalMove as error:
            # Merely refusing it would let a cheat ask, card by card, what this side holds.
            raise Foul('"{move}" is not legal: {cause}', move=str(move), cause=error) from None
        if move == DRAW:
            self._give_keys([52 - hand.table.stock])

    def _apply(self, move: Move) -> None:
        hand = self.match.hand
        after = hand.play(move)
        if after.table.phase == "over":
            as_they_see_it = hand.table.after(move).offered_to(hand.table.known[self.seat])
            if as_they_see_it.last_offer and as_they_see_it.turn == self.seat:
                self.send({"do": "move", "number": len(after.moves), "move": str(PASS)})
            self.pending = move
            self.send({"do": "reveal", "seed": self.shuffle.seed})
        else:
            self.match = self.match.with_hand(after)

    def _audit(self, their_seed: str) -> Work[None]:
        seen, dealer = self.match.hand, self.match.hand.table.dealer
        deck = as_recorded(
            (yield from self.shuffle.audit(self.group, self.seat, their_seed)), dealer
        )
        if any(card not in (UNKNOWN, true) for card, true in zip(seen.deck, deck, strict=True)):
            raise Foul("a card was not the one that the shuffle put there")
        hand = Hand.deal(self.match.rules, dealer, deck)
        assert self.pending
        for move in (*seen.moves, self.pending):
            if move == PASS and hand.finished and seen.table.last_offer:
                break  # there was no offer to pass
            try:
                hand = hand.play(move)
            except IllegalMove as error:
                raise Foul('"{move}" was not legal: {cause}', move=str(move), cause=error) from None
        self.match, self.pending, self.shuffle = self.match.with_hand(hand), None, _fresh()


def _unseen(hand: Hand) -> Cards:
    """The cards whose place this side does not know."""
    return DECK & ~(mask_of(hand.deck) | mask_of(hand.table.pile) | hand.held[0] | hand.held[1])
