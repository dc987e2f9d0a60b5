"""What the table shows only online: who is there, what is awaited, and how the match ended."""

from typing import NamedTuple

from gin.online.link import Link
from gin.online.room import CLAIMS, FAILED, RESIGNED, Room
from gin.online.stakes import winnings
from gin.text import phrase, tr, trn
from gin.text.errors import explain
from gin.web.features.online import words

_WARN_SECONDS = 60
_GAP = "\0"  # holds the countdown's place in a sentence; no tidied name has it


class Alert(NamedTuple):
    """A sentence, in parts if it has a countdown: that changes without being announced again."""

    text: str = ""
    countdown: str = ""
    rest: str = ""


class Presence(NamedTuple):
    connected: bool
    state: str
    heard: str
    alert: Alert
    may_claim: bool
    may_rematch: bool


class Ending(NamedTuple):
    text: str = ""
    stopped: bool = False  # early


def presence(link: Link, away: bool, redealing: bool) -> Presence:
    """`away`: for long enough to be worth saying. `redealing`: a rematch has been agreed."""
    room, name = link.room, words.name(link.room)
    if link.connected:
        state, heard = tr("Online"), tr("{name}: Online. Say something", name=name)
    else:
        state, heard = tr("Away"), tr("{name}: Away. Say something", name=name)
    alert = Alert(tr("Shuffling for the rematch…")) if redealing else _alert(link, away)
    may_rematch = room.over and not (room.flags.my_rematch or room.flags.they_left)
    return Presence(link.connected, state, heard, alert, room.may_claim, may_rematch)


def busy(room: Room, away: bool) -> str:
    game = room.game
    if room.over:
        return ""
    if game.dealing and room.flags.shown > len(game.match.hands):
        doing = tr("Shuffling…")
    elif game.pending:
        doing = tr("Checking the hand…") if game.closing else tr("Drawing…")
    else:
        return ""
    return tr("Waiting for {name} to reconnect…", name=words.name(room)) if away else doing


def _alert(link: Link, away: bool) -> Alert:
    room = link.room
    message, seconds = _after_match(room) if room.over else _in_match(link, away)
    if not message:
        return Alert()
    text, gap, rest = tr(message, name=words.name(room), time=_GAP).partition(_GAP)
    return Alert(text, words.minutes(seconds) if gap else "", rest)


def _after_match(room: Room) -> tuple[str, float]:
    if room.flags.they_left:
        return phrase("{name} has left the table."), 0
    if room.flags.my_rematch:
        return phrase("Waiting for {name} to accept the rematch…"), 0
    return phrase("{name} would like a rematch.") if room.flags.their_rematch else "", 0


def _in_match(link: Link, away: bool) -> tuple[str, float]:
    room, clock = link.room, link.room.clock
    left, mine = clock.until_claim, clock.limit - clock.owed
    if room.may_claim:
        if clock.absent:
            return phrase("{name} has been away too long."), 0
        return phrase("{name} is out of time."), 0
    if away:
        return _apart(link, claimable=bool(room.terms.offer.lobby and left)), left or 0
    if left and left <= _WARN_SECONDS and room.my_step is False:
        return phrase("{name}’s time to move: {time}"), left
    if clock.limit and room.my_step and mine <= _WARN_SECONDS:
        if mine <= 0:
            return phrase("Your time is up: move now, or {name} can claim the win."), 0
        return phrase("Your time to move: {time}"), mine
    return "", 0


def _apart(link: Link, claimable: bool) -> str:
    if link.station.unreachable:
        return phrase("No connection to the server. Your match is saved. Still trying…")
    if link.station.blocked:
        if claimable:
            return phrase("Cannot reach {name}’s network. You can claim the win in {time}")
        return phrase("Cannot reach {name}’s network. The match will wait.")
    if claimable:
        return phrase("{name} is not connected. You can claim the win in {time}")
    return phrase("{name} is not connected. The match will wait.")


def ending(room: Room) -> Ending:
    """Why the match stopped early, and what became of the coins."""
    if not room.over:
        return Ending()
    return Ending(" ".join(filter(None, (_why(room), _coins(room)))), room.ended is not None)


def _why(room: Room) -> str:
    ended, name = room.ended, words.name(room)
    if ended is None:
        return ""
    if ended.winner is None:
        if room.flags.my_stop in CLAIMS:
            return tr("Each of you was waiting for the other.")
        return tr("It was called off.")
    if ended.reason == FAILED:
        why = explain(room.foul) if room.foul else ""
        return tr("{name} failed the audit, and forfeits: {why}.", name=name, why=why)
    if room.flags.their_stop == FAILED:
        return tr(
            "{name}’s browser reported a failed audit and stopped. This one found no fault.",
            name=name,
        )
    won = ended.winner == room.seat
    if ended.reason == RESIGNED:
        return tr("{name} resigned.", name=name) if won else tr("You resigned.")
    if ended.reason == "timed out":
        return tr("{name} ran out of time.", name=name) if won else tr("You ran out of time.")
    return tr("{name} stayed away too long.", name=name) if won else tr("You stayed away too long.")


def _coins(room: Room) -> str:
    if not (entry := room.terms.offer.entry):
        return ""
    if not (won := winnings(room)):
        return trn("Your {count} coin is back.", "Your {count} coins are back.", entry)
    if won < 0:
        return tr("{name} takes both entries.", name=words.name(room))
    return trn(
        "You take both entries: {count} coin.", "You take both entries: {count} coins.", 2 * entry
    )
