"""When to suggest a backup: once there is something to lose, and at most once a month."""

from typing import NamedTuple

from gin.engine.fields import field
from gin.store.declarations import Format, Json, cache

MATCHES = 5
QUIET_SECONDS = 30 * 24 * 3600


class Reminder(NamedTuple):
    matches: int = 0  # since the last backup; a pad, or a visit's puzzles, counts as one too
    backed_up: int = 0  # in seconds since 1970; 0 if never
    reminded: int = 0
    warned: int = 0  # when the player was told that the browser may clear the site

    def due(self, now: float) -> bool:
        return self.matches >= MATCHES and now - max(self.backed_up, self.reminded) > QUIET_SECONDS


def _read(data: Json) -> Reminder:
    return Reminder._make(min(abs(field(data, key, int, 0)), 2**36) for key in Reminder._fields)


REMINDER = cache("reminder", Format("", _read, Reminder._asdict), Reminder())
