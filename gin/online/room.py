"""A room: two players' match and its rematches, with their remarks and the ways to end early."""

import time
from typing import Final, Literal, NamedTuple, get_args

from gin.engine.errors import GinError, IllegalMove, Malformed
from gin.engine.fields import field
from gin.engine.match import Ended, EndReason, Match
from gin.engine.moves import PASS, Move
from gin.engine.record import Record
from gin.engine.view import HandView
from gin.online.clock import Claim, Clock, claim_stands
from gin.online.game import OnlineGame
from gin.online.messages import (
    REMARKS,
    Message,
    Notice,
    Older,
    Remark,
    Stream,
    Untimely,
    count_field,
    hex_text,
    ignored,
)
from gin.online.shuffle import PASSES, Foul, PrimeGroup, Work
from gin.online.terms import SECRET_DIGITS, Identity, Terms, derive
from gin.profile.account import tidy_name

# Why a side stopped the match. The last three are the protocol's own, and are in no record.
StopReason = Literal[EndReason, "called off", "interrupted", "heard"]

CLAIMS: tuple[Claim, ...] = get_args(Claim)
RESIGNED: Final = "resigned"
FAILED: Final = "failed audit"
CALLED_OFF: Final = "called off"  # before the first deal
INTERRUPTED: Final = "interrupted"  # while the two pages had different versions
CLAIM_HEARD: Final = "heard"  # the answer to a claim
MAX_FRIENDS = 12  # each takes a connection to the broker while online play is open
REMARK_GAP = 2.0
_WITHOUT_RESULT = ("leave", "say", "rematch", "friend", "player")  # steps that change no result


class FriendProof(NamedTuple):
    """What lets two friends recognise each other in a room, however they met."""

    salt: str = ""  # a hash of the first shuffle, so no other room has it
    tags_sent: bool = False
    their_tags: tuple[str, ...] = ()  # one for each of the opponent's friends, and random padding
    they_kept: bool = False  # the opponent has kept this player as a friend in this room

    def tag(self, secret: str, side: int) -> str:
        """Identifies one side of a friendship to the other. It looks random to anyone else."""
        return derive(secret, f"sign {side} {self.salt}")


def read_tags(data: Message, key: str) -> tuple[str, ...]:
    tags = field(data, key, list, [])
    if len(tags) > MAX_FRIENDS:
        raise Malformed("it was too large")
    return tuple(hex_text(tag, SECRET_DIGITS) for tag in tags)


class Flags(NamedTuple):
    """What each side has declared about the current match. A rematch clears it."""

    my_stop: Literal[StopReason, ""] = ""
    their_stop: Literal[StopReason, ""] = ""
    my_used: int = 0  # each side's `Clock.used` when it stopped
    their_used: int = 0
    foul: str = ""  # what the audit found, in English
    other_version: Literal[Older, ""] = ""  # set while the two pages cannot understand each other
    my_rematch: bool = False
    their_rematch: bool = False
    i_left: bool = False
    they_left: bool = False
    finished: int = 0  # when, in seconds since 1970
    shown: int = 1  # hands on view; the next is dealt while the player still reads a showdown


class Room:
    """One player's side of a room. It is stored before anything is sent, so a reload is safe."""

    def __init__(self, group: PrimeGroup, terms: Terms, now: float) -> None:
        self.group, self.terms, self.seat = group, terms, terms.seat
        self.stream = Stream()
        self.clock = Clock(terms.offer.timer, terms.offer.lobby, now)
        self.round, self.began = 0, now  # the round counts rematches
        self.earlier_winners = ""  # a seat for each earlier round, or "-"
        self.game = OnlineGame(group, terms.offer.rules, terms.seat, self._send_game_step)
        self.flags, self.friend_proof = Flags(), FriendProof()
        self.notices: list[Notice] = []  # for the player; whoever shows them empties the list
        self.remarks: list[Remark] = []
        self._remark_at = float("-inf")
        self._foul: Foul | None = None

    @property
    def match_id(self) -> str:
        return self.terms.match_id(self.round)

    @property
    def revision(self) -> object:
        """A value that changes whenever the room must be stored again, its clock apart."""
        return self.terms.secret, self.round, self.flags, self.stream.position

    @property
    def ended(self) -> Ended | None:
        """How the match stopped early. Both pages work it out from the same two stops."""
        flags, me, them = self.flags, self.seat, 1 - self.seat
        mine, theirs = flags.my_stop, self._their_stop
        if self.game.match.over or not (mine or theirs):
            return None  # a match that was played out keeps its result
        if mine == FAILED:
            return Ended(FAILED, me)
        if {mine, theirs} & {CALLED_OFF, INTERRUPTED}:
            return Ended("abandoned", None)
        if RESIGNED in (mine, theirs):
            return Ended(RESIGNED, None if mine == theirs else them if mine == RESIGNED else me)
        if theirs == FAILED:  # this side knows that it played fairly: the other has walked out
            return Ended("abandoned", me)
        limit, both = self.clock.limit, mine in CLAIMS and theirs in CLAIMS
        my_used, their_used = flags.my_used, flags.their_used
        if mine in CLAIMS and (not theirs or claim_stands(limit, their_used, my_used * both)):
            return Ended(mine, me)
        if theirs in CLAIMS and claim_stands(limit, my_used, their_used * both):
            return Ended(theirs, them)
        return Ended("abandoned", None)

    @property
    def _their_stop(self) -> Literal[StopReason, ""]:
        """The other side's stop, if it counts. One that owes its seed can only give up."""
        flags = self.flags
        gave_up = flags.their_stop in (RESIGNED, FAILED, CALLED_OFF)
        held_back = self.game.closing and flags.my_stop != CLAIM_HEARD
        return "" if held_back and not gave_up else flags.their_stop

    @property
    def claim_unheard(self) -> bool:
        """Whether this player's win rests on a claim that the other page has not answered."""
        return self.flags.my_stop in CLAIMS and not (self._their_stop or self.game.match.over)

    @property
    def foul(self) -> Foul | None:
        """What the audit found. Only its English is stored, so a reload loses its facts."""
        return (self._foul or Foul(self.flags.foul)) if self.flags.foul else None

    @property
    def match(self) -> Match:
        """The match as the player should see it."""
        match, ended = self.game.match, self.ended
        if ended:
            unplayed = len(match.hands) > 1 and not match.hand.moves
            return match._replace(hands=match.hands[:-1] if unplayed else match.hands, ended=ended)
        return match if match.over else match._replace(hands=match.hands[: self.flags.shown])

    @property
    def record(self) -> Record:
        meta: dict[str, object] = {"id": f"online-{self.match_id}", "seat": self.seat}
        meta |= {"opponent": tidy_name(self.terms.opponent.name), "date": _iso(self.began)}
        if self.over:
            meta["finished"] = _iso(self.flags.finished or self.clock.now)
        return Record(self.match, meta)

    @property
    def over(self) -> bool:
        flags = self.flags
        stopped = flags.my_stop or (flags.their_stop and self._their_stop)
        return bool(stopped) or self.game.match.over

    @property
    def timed(self) -> bool:
        """Whether the turn timer applies. A difference of versions suspends it."""
        return bool(self.clock.limit) and not (self.flags.other_version or self.over)

    @property
    def started(self) -> bool:
        return bool(self.game.match.hands)

    @property
    def in_play(self) -> bool:
        return self.started and not self.over

    @property
    def has_result(self) -> bool:
        """Whether the match was dealt and is over, so that it goes into the history."""
        return self.started and self.over

    @property
    def winners(self) -> str:
        """A character for each match with a result: the winner's seat, or "-" for none."""
        earlier, winner = self.earlier_winners.rjust(self.round, "-"), self.match.winner
        if not self.has_result:
            return earlier
        return earlier + ("-" if winner is None else str(winner))

    @property
    def my_turn(self) -> bool | None:
        """Whether the game waits for this player. None if it is over, or they have yet to leave the
        last showdown while it waits for the other.
        """
        if self.over:
            return None
        if self.game.due == self.seat:
            return True
        return False if self.flags.shown >= len(self.game.match.hands) else None

    @property
    def may_claim(self) -> bool:
        return self.in_play and self.clock.claim is not None

    def play(self, move: Move) -> None:
        if self.over:
            raise IllegalMove("the match is over")
        self.game.play(move)

    def next_hand(self) -> None:
        if self.started and self.match.hand.finished:
            self._set(shown=len(self.match.hands) + 1)

    def resign(self) -> None:
        if not self.over:
            early: StopReason = INTERRUPTED if self.flags.other_version else RESIGNED
            self._stop(early if self.started else CALLED_OFF)

    def claim(self) -> None:
        if not (self.may_claim and self.clock.claim):
            raise IllegalMove("the other player still has time")
        self._stop(self.clock.claim)

    def introduce(self, player: Identity) -> None:
        self._send({"do": "player", **player._asdict()})

    def note_version(self, older: Literal[Older, ""]) -> None:
        """Records whose version is the older, or with "" that the two match again."""
        self._set(other_version=older)

    def say(self, remark: int) -> None:
        if not any(step["do"] == "say" for step in self.stream.outbox):
            self._send({"do": "say", "phrase": remark})

    def tell_friend(self, **news: object) -> None:
        """Sends what the other page keeps in its `FriendProof`: `tags`, or `kept`."""
        self._send({"do": "friend", **news})

    def offer_rematch(self) -> None:
        if self.over and not self.flags.my_rematch and not self.flags.they_left:
            self._send({"do": "rematch"})
            self._set(my_rematch=True)

    def leave(self) -> None:
        self.resign()
        self._send({"do": "leave"})
        self._set(i_left=True)

    @property
    def rematch_agreed(self) -> bool:
        flags = self.flags
        left = flags.i_left or flags.they_left
        return flags.my_rematch and flags.their_rematch and not (left or self._audit_due)

    @property
    def unsettled(self) -> bool:
        """Whether the two pages must still exchange something before they agree on the result."""
        if not (self.started or len(self.game.shuffle.passes) == PASSES):
            # Neither can have been dealt a hand, but an earlier match may still be in question.
            return any(step.get("round") != self.round for step in self._undelivered)
        return bool(self._undelivered or self.stream.inbox) or self.claim_unheard or self._audit_due

    @property
    def _undelivered(self) -> list[Message]:
        """The steps that bear on a result, and that the other page has not confirmed."""
        return [step for step in self.stream.outbox if step["do"] not in _WITHOUT_RESULT]

    @property
    def _audit_due(self) -> bool:
        """Whether a hand has ended, and still needs the other side's seed to be scored."""
        return self.game.closing and FAILED not in (self.flags.my_stop, self.flags.their_stop)

    def start_rematch(self) -> None:
        """Begins the next match. The caller records the last one's result first."""
        self.earlier_winners = self.winners
        self.round, self.began, self.flags = self.round + 1, self.clock.now, Flags()
        self.game = OnlineGame(self.group, self.terms.offer.rules, self.seat, self._send_game_step)

    def advance(self) -> Work[None]:
        """Acts on the steps received, and shuffles. The room can be stored at any yield."""
        while not self.rematch_agreed:
            if self._their_stop in CLAIMS and not self.flags.my_stop:
                self._stop(CLAIM_HEARD)
            if not (self.friend_proof.salt or self.game.dealing or self.over):
                salt = derive(self.terms.secret, "".join(self.game.shuffle.passes[-1]))
                self.friend_proof = self.friend_proof._replace(salt=salt)
            if not self.over:
                yield from self._guarded(self.game.work())
            elif not self.flags.finished:
                self._set(finished=int(self.clock.now))
            if not self.stream.inbox:
                break
            yield from self._guarded(self._receive(self.stream.inbox[0]))
            del self.stream.inbox[0]
        if not (self._undelivered or self.flags.their_stop):
            self.clock.confirm_move()

    def _guarded(self, work: Work[None]) -> Work[None]:
        """Runs the work. A foul ends the match, and any other error becomes a notice."""
        try:
            yield from work
        except Foul as foul:
            self._foul = foul
            self._set(foul=str(foul))
            self._stop(FAILED)
        except GinError as error:
            self.notices.append(ignored(error))

    def _receive(self, step: Message) -> Work[None]:
        kind, proof = step.get("do"), self.friend_proof
        if kind == "player" and not self.started:
            self.terms = self.terms._replace(opponent=Identity.from_json(step))
        elif kind == "leave":
            self._set(they_left=True)
            if not (self.over or self.flags.their_stop):  # it crossed with the start of a rematch
                self._receive_stop(CALLED_OFF, 0)
        elif kind == "say":
            remark = REMARKS[count_field(step, "phrase", len(REMARKS) - 1)]
            if self.clock.now - self._remark_at >= REMARK_GAP:
                self._remark_at = self.clock.now
                self.remarks.append(remark)
        elif kind == "friend":
            self.friend_proof = proof._replace(
                their_tags=proof.their_tags or read_tags(step, "tags"),
                they_kept=proof.they_kept or field(step, "kept", bool, False),
            )
        elif count_field(step, "round") != self.round:
            return  # it crossed with the start of a rematch
        elif kind == "rematch":
            self._set(their_rematch=True)
        elif kind == "stop":
            self._receive_stop(field(step, "reason", str), field(step, "used", int, 0))
        elif kind == "move" and self.flags.their_stop and step.get("move") != str(PASS):
            # A cheat could void the match, try a knock, and reveal its seed only if that won.
            # The pass is the one that a page sends unasked, at the fiftieth card.
            raise Untimely("it came out of turn")
        elif self.flags.my_stop not in (FAILED, CALLED_OFF):
            # Even after a claim: a knock that was on its way is still audited and scored.
            yield from self.game.receive(step)
            self.clock.waited = 0.0

    def _receive_stop(self, reason: str, used: int) -> None:
        if reason not in get_args(StopReason):
            raise Malformed("it ends the match for no known reason")
        if self.flags.their_stop and reason != FAILED:
            raise Untimely("it ends the match a second time")
        if reason in CLAIMS and not self.clock.limit:
            raise Untimely("it claims the win, and your time had not run out")
        if reason == CLAIM_HEARD and self.flags.my_stop not in CLAIMS:
            raise Untimely("it came out of turn")
        if reason == CALLED_OFF and (self._they_moved() or self.game.closing):
            reason = RESIGNED
        self._set(their_stop=reason, their_used=used)

    def _they_moved(self) -> bool:
        hands = self.game.match.hands
        events = HandView.of(hands[0], self.seat).events() if hands else []
        return any(event.seat != self.seat for event in events) or len(hands) > 1

    def _stop(self, reason: StopReason) -> None:
        used = int(self.clock.used)
        self._send({"do": "stop", "reason": reason, "used": used})
        self._set(my_stop=reason, my_used=used)

    def _send_game_step(self, step: Message) -> None:
        self.clock.used_at_move = self.clock.used
        self._send(step)

    def _send(self, step: Message) -> None:
        self.stream.outbox.append(step | {"round": self.round})

    def _set(self, **changes: str | int) -> None:
        self.flags = self.flags._replace(**changes)  # type: ignore[arg-type]


def _iso(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
