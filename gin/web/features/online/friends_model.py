"""What is shown of friends: in the lobby, while one is awaited, and after a match."""

from typing import NamedTuple

from gin.online.circle import Circle, News, State
from gin.online.room import Room
from gin.profile.friends import Friend
from gin.text import phrase, tr, trn
from gin.text.names import rules_name
from gin.web.features.online import words
from gin.web.features.online.waiting_model import Waiting

_DAY_SECONDS = 86400
_STATES: dict[State, str] = {
    "absent": phrase("Not seen online"),
    "here": phrase("Online"),
    "busy": phrase("In a match"),
    "calling": phrase("Would like to play"),
}
_AWAITING: dict[State, str] = {
    "unknown": phrase("Connecting…"),
    "absent": phrase(
        "No sign of {name} yet. You must have kept each other as friends, and both have pressed "
        "Play online."
    ),
    "here": phrase("{name} has been asked. Waiting for an answer…"),
    "busy": phrase("{name} is in another match, and will be asked after it."),
    "calling": phrase("Connecting…"),
}
_NEWS: dict[News, str] = {
    "declined": phrase("{name} cannot play just now."),
    "withdrawn": phrase("{name} has stopped waiting."),
}


class Card(NamedTuple):
    """One friend, for their row and their dialog."""

    name: str
    avatar: str
    state: str
    present: bool
    call: str  # what they are asking for, if they are
    about: str
    score: str
    record: str
    played: str
    button: str


class Keeping(NamedTuple):
    text: str = ""
    offered: bool = False


def cards(circle: Circle) -> dict[str, Card]:
    """The last opponent first. Who is online does not reorder them under a finger."""
    friends, awaited = circle.book.friends, circle.awaited
    order = sorted(friends, key=lambda who: -friends[who].last_played)
    return {who: _card(circle, who, friends[who], who == awaited) for who in order}


def _card(circle: Circle, who: str, friend: Friend, awaited: bool) -> Card:
    state, offer = circle.state(who), None if awaited else circle.offer(who)
    rules = offer.rules if offer else friend.rules
    facts = {"name": friend.name, "rules": rules_name(rules), "target": rules.target}
    call = tr("{name} would like to play: {rules}, to {target}.", **facts) if offer else ""
    days = max(0, int(circle.desk.clock() - friend.last_played) // _DAY_SECONDS)
    ago = trn("Last played {count} day ago", "Last played {count} days ago", days)
    return Card(
        friend.name,
        friend.avatar,
        tr(_STATES[state]) if state in _STATES else "",
        state in ("here", "busy", "calling"),
        call,
        call or tr("The next match: {rules}, to {target}.", **facts),
        f"{friend.count('won')} – {friend.count('lost')}",
        _record(friend),
        ago if days else "",
        tr("Accept") if offer else tr("Waiting…") if awaited else tr("Play again"),
    )


def _record(friend: Friend) -> str:
    won, lost = friend.count("won"), friend.count("lost")
    if won == lost:
        return tr("Level at {won}–{lost}", won=won, lost=lost)
    message = phrase("You lead {won}–{lost}") if won > lost else phrase("You trail {won}–{lost}")
    return tr(message, won=won, lost=lost)


def keeping(circle: Circle, room: Room | None) -> Keeping:
    if not (room and room.started and room.over):
        return Keeping()
    if not (who := circle.across(room)):
        told = tr("{name} has kept you as a friend.", name=words.name(room))
        return Keeping(told if room.ties.they_kept else "", offered=True)
    friend = circle.book.friends[who]
    if circle.is_mutual(room):
        facts = {"name": friend.name, "won": friend.count("won"), "lost": friend.count("lost")}
        return Keeping(tr("Matches against {name}: {won} won, {lost} lost.", **facts))
    return Keeping(tr("Kept. To play again, {name} must keep you too.", name=friend.name))


def awaiting(circle: Circle, shown: Waiting) -> Waiting:
    """A call is an invite with no link, so most of what is said of an invite would be wrong."""
    if not (who := circle.awaited):
        return shown
    name, invite = circle.book.friends[who].name, circle.desk.invite
    shown = shown._replace(title=tr("A match with {name}", name=name))
    if circle.desk.link or shown.bad:
        return shown
    state = circle.state(who) if invite and invite.offer else "unknown"
    status, chip = tr(_AWAITING[state], name=name), tr("Waiting for {name}…", name=name)
    return shown._replace(status=status, chip=chip)


def news(what: News, name: str) -> str:
    return tr(_NEWS[what], name=name)
