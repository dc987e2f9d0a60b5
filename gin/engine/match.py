"""A match: its rules and its hands. A move returns a new match."""

from typing import Literal, NamedTuple, NewType

from gin.engine.errors import IllegalMove
from gin.engine.hand import Deck, Hand
from gin.engine.moves import Move
from gin.engine.rules import NextDealer, Rules
from gin.engine.scoring import Standing, standings
from gin.engine.seats import Seat
from gin.engine.shuffle import deck_for, first_dealer

EndReason = Literal["resigned", "abandoned", "timed out", "failed audit"]
# A record may give any text. Were that typed as `str`, a misspelt reason would pass for it.
OtherReason = NewType("OtherReason", object)


class Ended(NamedTuple):
    """Why a match stopped early."""

    reason: EndReason | OtherReason
    winner: Seat | None


class Match(NamedTuple):
    rules: Rules
    standing: Standing
    hands: tuple[Hand, ...] = ()
    ended: Ended | None = None

    @staticmethod
    def start(rules: Rules) -> "Match":
        """A match with no hand dealt yet."""
        return Match(rules, Standing.start(rules))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def carried(self) -> Standing | None:
        """The score that a match began with, if it was set up from a position."""
        origin = self.hands[0].origin if self.hands else None
        return origin.standing if origin else None

    @property
    def over(self) -> bool:
        return self.ended is not None or self.standing.winner is not None

    @property
    def winner(self) -> Seat | None:
        return self.ended.winner if self.ended else self.standing.winner

    @property
    def next_dealer(self) -> Seat | None:
        """Who must deal next. None before the first hand, which either seat may deal."""
        if not self.hands:
            return None
        dealer, result = self.hand.table.dealer, self.hand.result
        if result.winner is None or not result.points:
            return dealer
        by_rule: dict[NextDealer, Seat] = {
            "winner": result.winner,
            "loser": 1 - result.winner,
            "alternate": 1 - dealer,
        }
        return by_rule[self.rules.next_dealer]

    def deal(self, dealer: Seat, deck: Deck) -> "Match":
        if self.over:
            raise IllegalMove("the match is over")
        if self.hands and not self.hand.finished:
            raise IllegalMove("the hand before it is unfinished")
        if (due := self.next_dealer) is not None and due != dealer:
            raise IllegalMove("the dealer must be seat {seat}", seat=due)
        return self._replace(hands=(*self.hands, Hand.deal(self.rules, dealer, deck)))

    def deal_from(self, code: str) -> "Match":
        """Deals the next hand of a deal code."""
        dealer = self.next_dealer
        if dealer is None:
            dealer = first_dealer(code)
        return self.deal(dealer, deck_for(code, len(self.hands) + 1, dealer))

    def play(self, move: Move) -> "Match":
        if self.over:
            raise IllegalMove("the match is over")
        return self.with_hand(self.hand.play(move))

    def with_hand(self, hand: Hand) -> "Match":
        """The match with its current hand replaced by a later state of that hand."""
        standing = self.standing.after(self.rules, hand.result)
        return Match(self.rules, standing, (*self.hands[:-1], hand), self.ended)

    def standing_before(self, hand: int) -> Standing:
        """The standing as the hand with this index was dealt."""
        if hand == len(self.hands) - 1 and not self.hand.finished:
            return self.standing
        results = (played.result for played in self.hands[:hand])
        return standings(self.rules, results, self.carried)[-1]

    def rewound(self, hand: int, moves: int) -> "Match":
        """The match as it stood in the hand with this index, after that many of its moves."""
        match = Match(self.rules, self.standing_before(hand), self.hands[: hand + 1])
        return match.with_hand(match.hand.positions()[moves])
