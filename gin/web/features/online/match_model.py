"""What the table shows only online: who is there, what is awaited, and how the match ended."""

from typing import NamedTuple

from gin.online.client import winnings
from gin.online.link import RoomLink
from gin.online.room import CLAIMS, FAILED, INTERRUPTED, RESIGNED, Room
from gin.text import phrase, tr, trn
from gin.text.errors import explain
from gin.web.features.online import words

_WARN_SECONDS = 60
_GAP = "\0"  # holds the countdown's place in a sentence; no tidied name has it


class Alert(NamedTuple):
    """A sentence, split around its countdown so that the ticking is not announced again."""

    text: str = ""
    countdown: str = ""
    rest: str = ""


class OpponentModel(NamedTuple):
    connected: bool
    state: str
    label: str  # for a screen reader
    alert: Alert
    may_claim: bool
    may_rematch: bool


class EndingModel(NamedTuple):
    text: str = ""
    stopped: bool = False  # early
    claimed: bool = False  # the win is only a claim so far


def on_the_clock(link: RoomLink) -> bool:
    """Whether this player's time is running, as far as this page can tell."""
    room, clock = link.room, link.room.clock
    if not room.timed:
        return False
    if link.connected:
        return bool(room.my_turn)
    return clock.lobby and (clock.reconnecting or clock.ran_out)


def opponent(link: RoomLink, away: bool, redealing: bool, just_back: bool) -> OpponentModel:
    """The opponent's state and the alert.

    `away`: they have been disconnected for long enough to say so. `redealing`: a rematch has been
    agreed. `just_back`: the player has not finished a turn since coming to the table.
    """
    room, name = link.room, words.name(link.room)
    if link.connected:
        state, label = tr("Online"), tr("{name}: Online. Say something", name=name)
    else:
        state, label = tr("Away"), tr("{name}: Away. Say something", name=name)
    alert = Alert(tr("Shuffling for the rematch…")) if redealing else _alert(link, away, just_back)
    may_rematch = room.over and not (room.flags.my_rematch or room.flags.they_left)
    return OpponentModel(link.connected, state, label, alert, room.may_claim, may_rematch)


def busy(room: Room, away: bool) -> str:
    """What the table is waiting for, if it is something other than a move."""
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


def _alert(link: RoomLink, away: bool, just_back: bool) -> Alert:
    room = link.room
    message, seconds = (_after_match(room), 0) if room.over else _in_match(link, away, just_back)
    if not message:
        return Alert()
    text, gap, rest = tr(message, name=words.name(room), time=_GAP).partition(_GAP)
    return Alert(text, words.minutes(seconds) if gap else "", rest)


def _after_match(room: Room) -> str:
    if room.flags.they_left:
        return phrase("{name} has left the table.")
    if room.flags.my_rematch:
        return phrase("Waiting for {name} to accept the rematch…")
    return phrase("{name} would like a rematch.") if room.flags.their_rematch else ""


def _in_match(link: RoomLink, away: bool, just_back: bool) -> tuple[str, float]:
    """The alert's message, and the seconds for its countdown."""
    room, clock = link.room, link.room.clock
    mine, theirs = clock.my_time_left, clock.their_time_left
    if room.flags.other_version == "mine-older":
        return phrase("{name} has a newer version. Reload this page to update and play on."), 0
    if room.flags.other_version:
        return phrase("{name} has an older version and must reload. The match will wait."), 0
    if room.may_claim:
        if clock.claim == "abandoned":
            return phrase("{name} has been away too long."), 0
        return phrase("{name} is out of time."), 0
    if on_the_clock(link) and link.connected:
        if not mine:
            return phrase("Your time is up: move now, or {name} can claim the win."), 0
        worth_saying = just_back or mine <= _WARN_SECONDS
        return phrase("Your time to move: {time}") if worth_saying else "", mine
    if on_the_clock(link):
        if clock.ran_out and link.connections.unreachable:
            return _disconnected(link, claimable=False), 0
        if clock.ran_out:
            return phrase(
                "Your time ran out, so you cannot claim the win. Wait for {name}, or resign."
            ), 0
        if link.connections.unreachable:
            return phrase("No connection to the server. {name} can claim the win in {time}"), mine
        return phrase("Reconnecting… {name} can claim the win in {time}"), mine
    if away:
        return _disconnected(link, claimable=clock.lobby), theirs
    if clock.limit and room.my_turn is False and theirs <= _WARN_SECONDS:
        return phrase("{name}’s time to move: {time}"), theirs
    return "", 0


def _disconnected(link: RoomLink, claimable: bool) -> str:
    if link.connections.unreachable:
        return phrase("No connection to the server. Your match is saved. Still trying…")
    if link.connections.blocked:
        if claimable:
            return phrase("Cannot reach {name}’s network. You can claim the win in {time}")
        return phrase("Cannot reach {name}’s network. The match will wait.")
    if claimable:
        return phrase("{name} is not connected. You can claim the win in {time}")
    return phrase("{name} is not connected. The match will wait.")


def ending(room: Room) -> EndingModel:
    """Why the match stopped early, and what became of the coins."""
    if not room.over:
        return EndingModel()
    text = " ".join(filter(None, (_why(room), _coins(room))))
    if room.claim_unheard:
        caution = tr(
            "This is your claim, which {name}’s page has not heard yet. "
            "It is void if the connection was at fault.",
            name=words.name(room),
        )
        text = f"{text} {caution}"
    return EndingModel(text, room.ended is not None, room.claim_unheard)


def _why(room: Room) -> str:
    ended, name, stops = room.ended, words.name(room), (room.flags.my_stop, room.flags.their_stop)
    if ended is None:
        return ""
    if ended.winner is None:
        if INTERRUPTED in stops:
            return tr("An update interrupted the match.")
        if any(stop in CLAIMS for stop in stops):
            return tr("The connection between you failed, and neither of you was at fault.")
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
