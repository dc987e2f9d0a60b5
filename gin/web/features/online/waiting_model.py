"""What is shown until a match is on the table: the waiting dialogs, and the chip."""

from typing import NamedTuple

from gin.online.link import Link
from gin.online.meeting import Guest, Host, Meeting
from gin.online.room import Room
from gin.online.station import SLOW, Station
from gin.text import tr
from gin.web.features.online import words


class Waiting(NamedTuple):
    status: str = ""  # empty: there is nothing to wait for, and the dialogs close
    chip: str = ""  # the short form, for when the player is doing something else
    bad: bool = False
    refused: bool = False  # there is no use in waiting
    title: str = ""  # empty, like `waited`, once the meeting is over
    waited: str = ""


def present(meeting: Meeting | None, link: Link | None, waited: float, attended: bool) -> Waiting:
    """`attended`: the match is on the table, or the player has seen its result."""
    if link and link.room.started:
        return Waiting(chip="" if attended else _reminder(link.room))
    if link:
        status = chip = _trouble(link.station) or _found(link)
        station = link.station
    elif meeting:
        status, chip, station = _status(meeting, waited), _chip(meeting), meeting.station
    else:
        return Waiting()
    refused = bool(meeting and meeting.refusal)
    shown = Waiting(status, chip, refused or bool(_trouble(station)), refused)
    if not meeting:
        return shown
    time = tr("Waiting {time}.", time=words.minutes(int(waited)))
    return shown._replace(title=_title(meeting), waited=time)


def _reminder(room: Room) -> str:
    if room.my_step:
        return tr("It is your turn against {name}.", name=words.name(room))
    if room.over:
        return tr("Your match against {name} is over.", name=words.name(room))
    return tr("Your match against {name} is in play.", name=words.name(room))


def _found(link: Link) -> str:
    if link.connected:
        return tr("Found {name}. Shuffling…", name=words.name(link.room))
    return tr("Found {name}. Connecting…", name=words.name(link.room))


def _trouble(station: Station) -> str:
    if station.trouble and not station.answered:
        return words.trouble(station.trouble)
    if station.blocked:
        return tr(
            "The other player was found, but no connection has been made yet. Still trying: "
            "another Wi-Fi or mobile data may help."
        )
    return ""


def _status(meeting: Meeting, waited: float) -> str:
    if meeting.refusal:
        return words.refusal(meeting.refusal)
    if trouble := _trouble(meeting.station):
        return trouble
    if meeting.station.answered or not meeting.station.registered:
        return tr("Connecting…")
    if isinstance(meeting, Host):
        return tr("Ready. Waiting for your friend to open the link…")
    if not isinstance(meeting, Guest):
        return tr("Nobody else is at this table yet. You will be paired with whoever comes next.")
    if waited < SLOW:
        return tr("Looking for your friend…")
    return tr(
        "No answer from your friend yet. Stay here: the match starts by itself "
        "when they have this invite open."
    )


def _chip(meeting: Meeting) -> str:
    if meeting.station.unreachable:
        return tr("Online play cannot connect.")
    return tr("Waiting for your friend…") if meeting.code else tr("Waiting for an opponent…")


def _title(meeting: Meeting) -> str:
    if isinstance(meeting, Guest):
        return tr("Joining your friend")
    entry = meeting.offer.entry if meeting.offer else 0
    return tr("The {entry}-coin table", entry=entry) if entry else tr("The free table")
