"""The turn timer, and the rule for claiming a win:

1. Each page times how long its own player has kept the other waiting since their last move: by
   thinking or, at a lobby table, by being closed, asleep or offline.
2. A player who has waited out the limit with their page open may claim the win, unless they ran
   out of time first.
3. The claim stands if the other page's own timing comes to half the limit, and to more than the
   claimer's if both have claimed; otherwise the connection was at fault, and the match is void.
"""

from typing import Literal

Claim = Literal["abandoned", "timed out"]

LOBBY_LIMIT = 120
TIMERS = (0, 120, 300)  # seconds a move that a host may choose; 0 is no timer
LONGEST_TICK = 10.0  # a longer gap means that this page was closed or asleep
RECONNECT = 15.0  # seconds that a page takes, at most, to find the other again
_BACKLOG = 2.0  # seconds after waking in which messages may be old ones


def claim_stands(limit: int, used_by_other: int, used_by_claimer: int) -> bool:
    """The rule's third sentence. `used_by_claimer` is 0 unless both players have claimed."""
    return used_by_other >= limit / 2 and used_by_other > used_by_claimer


class Clock:
    """One page's timing of both players, in seconds. It is stored with the match."""

    STORED = ("now", "used", "used_at_move", "waited", "absent", "their_wait")

    def __init__(self, limit: int, lobby: bool, now: float) -> None:
        self.limit, self.lobby, self.now = limit, lobby, now
        self.used = 0.0  # by this player, since their last move that the other page confirmed
        self.used_at_move = 0.0  # `used` at this player's latest move, until that is confirmed
        self.waited = 0.0  # for the other player, with this page open
        self.absent = 0.0  # for how much of `waited` they have now been disconnected
        self.their_wait = 0.0  # the other page's `waited`: as it last said, and estimated since
        self._dropped_out_at = 0.0  # when this page was last closed, asleep or offline

    def tick(self, now: float, *, connected: bool, online: bool, my_turn: bool | None) -> None:
        """Counts the time since the last tick.

        `connected` is to the other page, and `online` is to that or to a server. `my_turn` is None
        if nobody is being waited for.
        """
        gap, self.now = max(0.0, now - self.now), now
        if gap > LONGEST_TICK or not online:
            self._dropped_out_at = now
            if self.lobby:
                connected = False
            else:  # between friends, the timer stops once the other page notices the silence
                gap = min(gap, LONGEST_TICK) if my_turn else 0.0
        if connected:
            self._count_turn(gap, my_turn)
        elif self.lobby and now - self._dropped_out_at < RECONNECT:
            self.used += gap
            self.their_wait += gap * self.reconnecting  # not if they were seen to leave first
        elif self.lobby:
            self.waited += gap
            self.absent += gap

    def _count_turn(self, gap: float, my_turn: bool | None) -> None:
        self.absent = 0.0
        self.waited = self.waited + gap if my_turn is False else 0.0
        if my_turn:
            self.used += gap
            self.their_wait += gap
        if self.now - self._dropped_out_at > _BACKLOG:
            self._dropped_out_at = 0.0

    def hear(self, their_wait: int) -> None:
        """Accepts the other page's figure for its wait, unless the message may be an old one."""
        if self.now - self._dropped_out_at > _BACKLOG:
            self.their_wait = their_wait

    def confirm_move(self) -> None:
        """The other page has this player's latest move, and has not claimed."""
        self.used, self.used_at_move = self.used - self.used_at_move, 0.0

    def reset(self, now: float) -> None:
        self.now = now
        self.used = self.used_at_move = self.waited = self.absent = self.their_wait = 0.0

    @property
    def reconnecting(self) -> bool:
        """Whether this page has just dropped out, and the other player may be waiting for it."""
        return self.now - self._dropped_out_at < RECONNECT and self.absent < RECONNECT

    @property
    def my_time_left(self) -> float:
        return max(0.0, self.limit - self.their_wait)

    @property
    def their_time_left(self) -> float:
        return max(0.0, self.limit - self.waited)

    @property
    def ran_out(self) -> bool:
        """Whether the other player could have claimed, with a claim that would stand."""
        return not self.my_time_left and claim_stands(self.limit, int(self.used), 0)

    @property
    def claim(self) -> Claim | None:
        """The rule's second sentence: the grounds on which this player may claim now, if any."""
        if not self.limit or self.their_time_left or self.ran_out:
            return None
        return "abandoned" if self.absent else "timed out"
