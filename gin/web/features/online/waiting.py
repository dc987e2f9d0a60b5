"""The dialogs in which a player waits, and the chip: a one-line reminder shown elsewhere."""

from typing import NamedTuple

from gin.online.connections import SLOW, Connections
from gin.online.link import RoomLink
from gin.online.meeting import GuestMeeting, HostMeeting, Meeting
from gin.text import tr
from gin.web.app import App
from gin.web.features.online import words
from gin.web.features.online.match_model import on_the_clock
from gin.web.shell.dom import find, write


class Waiting(NamedTuple):
    """What the waiting dialogs and the chip say."""

    status: str = ""  # empty: there is nothing to wait for, and the dialogs close
    chip: str = ""  # the short form, for when the player is doing something else
    bad: bool = False
    refused: bool = False  # there is no use in waiting
    title: str = ""  # empty, like `waited`, once the meeting is over
    waited: str = ""
    caveat: str = ""  # follows the status
    urgent: bool = False  # the player's time is running, so the chip must stay in view


def present(
    meeting: Meeting | None,
    link: RoomLink | None,
    waited: float,
    attended: bool,
    webrtc_off: bool = False,
) -> Waiting:
    """Words the wait. `attended`: the match is on the table, or its result has been seen."""
    if link and link.room.started:
        return Waiting(chip="" if attended else _reminder(link), urgent=on_the_clock(link))
    if link:
        status = chip = _trouble(link.connections) or _found(link)
        connections = link.connections
    elif meeting:
        status, chip, connections = _status(meeting, waited), _chip(meeting), meeting.connections
    else:
        return Waiting()
    refused = bool(meeting and meeting.refusal)
    shown = Waiting(status, chip, refused or bool(_trouble(connections)), refused)
    if not meeting:
        return shown
    if meeting.code and not (link or refused) and (shown.bad or waited >= SLOW):
        shown = shown._replace(caveat=_caveat(connections, webrtc_off))
    time = tr("Waiting {time}.", time=words.minutes(int(waited)))
    return shown._replace(title=_title(meeting), waited=time)


def _reminder(link: RoomLink) -> str:
    room, clock, name = link.room, link.room.clock, words.name(link.room)
    if room.over:
        return tr("Your match against {name} is over.", name=name)
    if room.flags.other_version:
        return words.refusal(room.flags.other_version)
    if room.may_claim:
        return tr("You can claim the win against {name}.", name=name)
    if not on_the_clock(link):
        if room.my_turn:
            return tr("It is your turn against {name}.", name=name)
        return tr("Your match against {name} is in play.", name=name)
    if not clock.my_time_left:
        return tr("Your time is up against {name}.", name=name)
    time = words.minutes(clock.my_time_left)
    return tr("Your time against {name} is running: {time}", name=name, time=time)


def _found(link: RoomLink) -> str:
    if link.connected and link.room.terms.opponent.name:
        return tr("Found {name}. Shuffling…", name=words.name(link.room))
    return tr("Found the other player. Connecting…")


def _trouble(connections: Connections) -> str:
    if connections.unreachable and not connections.answered:
        return words.trouble(connections.troubles)
    if connections.blocked:
        return tr(
            "The other player was found, but no connection has been made yet. Still trying: "
            "another Wi-Fi or mobile data may help."
        )
    return ""


def _caveat(connections: Connections, webrtc_off: bool) -> str:
    """Says if one of the site's two carriers is missing: the friend may have only that one."""
    if webrtc_off:
        return words.webrtc_off()
    if connections.unreachable or not connections.troubles:
        return ""
    if "relay" in connections.troubles:
        return tr(
            "The relay is not answering, so only a direct connection can work. "
            "If the match does not start, try another network."
        )
    return tr(
        "The server that introduces players is not answering, so only the relay can work. "
        "If the match does not start, try another network."
    )


def _status(meeting: Meeting, waited: float) -> str:
    if meeting.refusal:
        return words.refusal(meeting.refusal)
    if trouble := _trouble(meeting.connections):
        return trouble
    if meeting.connections.answered or not meeting.connections.registered:
        return tr("Connecting…")
    if isinstance(meeting, HostMeeting):
        return tr("Ready. Waiting for your friend to open the link…")
    if not isinstance(meeting, GuestMeeting):
        return tr("Nobody else is at this table yet. You will be paired with whoever comes next.")
    if waited < SLOW:
        return tr("Looking for your friend…")
    return tr(
        "No answer from your friend yet. Stay here: the match starts by itself "
        "when they have this invite open."
    )


def _chip(meeting: Meeting) -> str:
    if meeting.connections.unreachable:
        return tr("Online play cannot connect.")
    return tr("Waiting for your friend…") if meeting.code else tr("Waiting for an opponent…")


def _title(meeting: Meeting) -> str:
    if isinstance(meeting, GuestMeeting):
        return tr("Joining your friend")
    entry = meeting.offer.entry if meeting.offer else 0
    return tr("The {entry}-coin table", entry=entry) if entry else tr("The free table")


class WaitingDrawing:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self.model = Waiting()

    def draw(self, new: Waiting) -> None:
        dom, old, self.model = self._dom, self.model, new
        if not new.status:
            self._app.dialogs.close("online-invite")
            self._app.dialogs.close("online-wait")
        elif (old.status, old.caveat, old.bad) != (new.status, new.caveat, new.bad):
            for status in dom.document.querySelectorAll(".online-status"):
                write(status.lastElementChild, f"{new.status} {new.caveat}".strip())
                status.classList.toggle("bad", new.bad)
            for offer in dom.document.querySelectorAll(".online-instead"):
                offer.hidden = not (new.bad or new.caveat)
        if new.title and new != old:
            dom.set_text("online-wait-title", new.title)
            dom.set_text("online-waited", new.waited)
            dom.by_id("online-wait").classList.toggle("failed", new.refused)
        if new.chip != old.chip:
            dom.show("online-chip", new.chip)
            dom.set_text("online-chip-text", new.chip)
            dom.by_id("online-chip").classList.toggle("urgent", new.urgent)
        if new.chip:
            self._place_chip()

    def _place_chip(self) -> None:
        dom, chip = self._dom, self._dom.by_id("online-chip")
        home = (
            dom.by_id("panel") if self._app.sessions.current else find(dom.document, ".hero-start")
        )
        if not chip.parentElement.isSameNode(home):
            home.append(chip)
