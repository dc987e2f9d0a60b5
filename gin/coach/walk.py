"""A player's way through a review: where they are, what they have tried, and what they may see.

In a hand, step 0 is the deal, step N is the position before move N, and the last is the end.
The match's story comes before them all.
"""

from gin.bots.thinking import Thinking
from gin.coach.analyst import Analyst
from gin.coach.grades import FAULTS, Verdict
from gin.coach.hint import Hint, hint_from
from gin.coach.review import HandReview, hand_reviews
from gin.engine.errors import Malformed
from gin.engine.match import Match
from gin.engine.moves import Move
from gin.engine.seats import SEATS, Seat
from gin.profile.meta import Meta


class Walk:
    """The state of the review screen: the hand and step on show, and the player's attempts."""

    def __init__(self, match: Match, seat: Seat, count: int, first: int = 1) -> None:
        """Reviews the first `count` hands, except any in which the seat's cards are unknown.

        `first` is the number by which the first hand is known.
        """
        self.match, self.seat, self._first = match, seat, first
        self.meta: Meta = {}  # the record's, which says which moves had help
        hands = enumerate(hand_reviews(match)[:count], first)
        self.hands = {number: hand for number, hand in hands if seat in hand.seats}
        if not self.hands:
            raise Malformed("this match has no hand to review")
        self.number, self.step = min(self.hands), 0
        self.on_story = True
        self.wants_open_cards = False
        self.trying = False
        self.revealed = False  # the answer has been found or shown, on this visit to the step
        self.attempt: tuple[Move, Verdict] | None = None  # the last one at this step
        self.hint: Hint | None = None  # of this step, once `explain` has run
        self._answered: set[tuple[int, int]] = set()

    @property
    def hand(self) -> HandReview:
        return self.hands[self.number]

    @property
    def last_step(self) -> int:
        return len(self.hand.movers) + 1

    @property
    def index(self) -> int | None:
        """The index of the move that is about to be made. None at the deal and at the end."""
        return self.step - 1 if 0 < self.step < self.last_step else None

    @property
    def verdict(self) -> Verdict | None:
        return None if self.index is None or self.on_story else self.hand.verdicts.get(self.index)

    @property
    def mover(self) -> Seat | None:
        return None if self.index is None else self.hand.movers[self.index]

    @property
    def side(self) -> Seat:
        """Where the player sits: in the opponent's seat while working on a mistake of theirs."""
        at_work = self.trying or self.revealed
        return self.mover if at_work and self.mover is not None else self.seat

    @property
    def found(self) -> Move | None:
        """The better move that the player has just found."""
        return self.attempt[0] if self.attempt and not self.trying else None

    @property
    def position(self) -> Match:
        """The match at this step. It is never over, so the table shows no final score."""
        match, number = self.match, max(self.hands) if self.on_story else self.number
        review = self.hands[number]
        hand = review.hand if self.on_story else review.positions[max(0, self.step - 1)]
        hands = (*match.hands[: number - self._first], hand)
        standing = review.standing.after(match.rules, hand.result)
        return Match(match.rules, standing._replace(winner=None), hands)

    def is_open(self, hand: HandReview) -> bool:
        """Whether the opponent's cards may be seen, or anything that is worked out from them."""
        return hand.hand.finished and len(hand.seats) == 2

    @property
    def open_cards(self) -> bool:
        in_place = not self.trying and self.side == self.seat
        return self.wants_open_cards and self.is_open(self.hand) and in_place

    def faults(self, hand: HandReview, theirs_too: bool = False) -> list[int]:
        """The steps at which the player went wrong."""
        return sorted(
            index + 1
            for index, verdict in hand.verdicts.items()
            if verdict.grade in FAULTS and (theirs_too or hand.movers[index] == self.seat)
        )

    @property
    def answer_hidden(self) -> bool:
        faulted = self.verdict is not None and self.verdict.grade in FAULTS
        return faulted and not self.revealed and (self.number, self.step) not in self._answered

    @property
    def explainable(self) -> bool:
        """Whether the table shows the mover's own cards, and there is no answer to keep back."""
        chosen = self.verdict is not None and self.verdict.grade != "forced"
        return chosen and self.mover == self.side and not self.answer_hidden

    @property
    def may_analyse(self) -> bool:
        """Whether a move is about to be made, with cards that the player may see."""
        return self.mover is not None and (self.mover == self.seat or self.is_open(self.hand))

    @property
    def next_fault(self) -> tuple[int, int] | None:
        """The next mistake's hand and step, going round. With their cards open, theirs count."""
        here, both = (self.number, self.step), self.wants_open_cards
        found = [(n, step) for n, hand in self.hands.items() for step in self.faults(hand, both)]
        if self.on_story:
            return min(found, default=None)
        others = [place for place in found if place != here]
        return min(others, key=lambda place: (place < here, place), default=None)

    def beside(self, direction: int) -> tuple[int, int] | None:
        """The hand and step that are one step on or back, which may be in another hand."""
        if 0 <= self.step + direction <= self.last_step:
            return self.number, self.step + direction
        numbers = [n for n in self.hands if (n - self.number) * direction > 0]
        if not numbers:
            return None
        number = min(numbers) if direction > 0 else max(numbers)
        return number, 0 if direction > 0 else len(self.hands[number].movers) + 1

    def go(self, number: int, step: int) -> None:
        self.number = number
        self.on_story = self.trying = self.revealed = False
        self.attempt = self.hint = None
        self.step = min(max(step, 0), self.last_step)

    def go_to_story(self) -> None:
        self.go(self.number, self.step)
        self.on_story = True

    def show_answer(self) -> None:
        self.trying, self.revealed = False, True
        if self.mover == self.seat:  # an answer of theirs shows only from their seat
            self._answered.add((self.number, self.step))

    def note_attempt(self, move: Move, verdict: Verdict) -> None:
        self.attempt = move, verdict
        if verdict.grade not in FAULTS:
            self.show_answer()

    def explain(self, analyst: Analyst) -> Thinking[None]:
        """Sets `hint`, against the move played or, if that was the best, the tempting one."""
        view, played = self.hand.view(self.step - 1, self.side), self.hand.hand.moves[self.step - 1]
        evaluation = yield from analyst.evaluate(view)
        was_best = played[:2] == evaluation.best[:2] and not self.hand.verdicts[self.step - 1].loss
        self.hint = hint_from(view, evaluation, None if was_best else played)

    def work(self, analyst: Analyst) -> list[Thinking[None]]:
        """The work that completes the review, most urgent first. Finished parts cost nothing."""
        hands = [self.hand, *(hand for hand in self.hands.values() if hand is not self.hand)]
        grades = [hand.grade(analyst, self.seat) for hand in hands]
        rest = [self._rest(analyst, hand) for hand in hands]
        if self.on_story:
            return grades + rest
        return [grades[0], rest[0], *grades[1:], *rest[1:]]

    def _rest(self, analyst: Analyst, hand: HandReview) -> Thinking[None]:
        """A hand's work besides the player's own grades, as far as its cards may be seen."""
        if self.is_open(hand):
            return hand.complete(analyst)
        return hand.weigh_luck(analyst, self.seat, stock_known=False)

    def progress(self, hands: list[HandReview]) -> float:
        """The share of the work on these hands that is done."""
        done = total = 0
        for hand in hands:
            for seat in SEATS if self.is_open(hand) else (self.seat,):
                done += len(hand.verdicts_of(seat)) + len(hand.luck[seat])
                total += len(hand.moves(seat)) + len(hand.draws(seat)) + 1
        return done / total

    def curve(self) -> dict[int, float]:
        """The player's expected points by step, on what they knew, and lastly the real result."""
        hand = self.hand
        mine = [index for index in hand.moves(self.seat) if index in hand.expected]
        points = {index + 1: hand.expected[index] for index in mine}
        if self.seat in hand.dealt_worth:
            points = {0: hand.dealt_worth[self.seat], **points}
        if hand.hand.finished and hand.graded(self.seat):
            points[self.last_step] = hand.result(self.seat)
        return points
