"""What is shown of friends: in the lobby, while one is awaited, and after a match."""

from typing import NamedTuple

from gin.online.friends import Friendships, News, State
from gin.online.room import Room
from gin.profile.friends import Friend
from gin.text import phrase, tr, trn
from gin.text.names import rules_name
from gin.web.features.online import words
from gin.web.features.online.waiting import Waiting

_DAY_SECONDS = 86400
_STATES: dict[State, str] = {
    "absent": phrase("Not seen online"),
    "here": phrase("Online"),
    "busy": phrase("In a match"),
    "asking": phrase("Would like to play"),
}
_AWAITING: dict[State, str] = {
    "unknown": phrase("Connecting…"),
    "absent": phrase(
        "No sign of {name} yet. You must have kept each other as friends, and both have pressed "
        "Play online."
    ),
    "here": phrase("{name} has been asked. Waiting for an answer…"),
    "busy": phrase("{name} is in another match, and will be asked after it."),
    "asking": phrase("Connecting…"),
}
_NEWS: dict[News, str] = {
    "declined": phrase("{name} cannot play just now."),
    "withdrawn": phrase("{name} has stopped waiting."),
}


class FriendRow(NamedTuple):
    """One friend, for their row and their dialog."""

    name: str
    avatar: str
    state: str
    present: bool
    request: str  # what they are asking for, if they are
    about: str
    score: str
    record: str
    played: str
    button: str
    seen: bool  # they may see this player online


class KeepOffer(NamedTuple):
    """The line about friendship after a match, and whether "Keep as a friend" is offered."""

    text: str = ""
    offered: bool = False


def rows(friendships: Friendships) -> dict[str, FriendRow]:
    """The last opponent first. Coming online moves nobody, so no row shifts during a tap."""
    friends, awaited = friendships.saved.friends, friendships.awaited
    order = sorted(friends, key=lambda who: -friends[who].last_played)
    return {who: _row(friendships, who, friends[who], who == awaited) for who in order}


def _row(friendships: Friendships, who: str, friend: Friend, awaited: bool) -> FriendRow:
    state, offer = friendships.state(who), None if awaited else friendships.offer(who)
    rules = offer.rules if offer else friend.rules
    facts = {"name": friend.name, "rules": rules_name(rules), "target": rules.target}
    request = tr("{name} would like to play: {rules}, to {target}.", **facts) if offer else ""
    days = max(0, int(friendships.client.clock() - friend.last_played) // _DAY_SECONDS)
    ago = trn("Last played {count} day ago", "Last played {count} days ago", days)
    presence = tr(_STATES[state]) if state in _STATES else ""
    return FriendRow(
        friend.name,
        friend.avatar,
        presence if friend.seen else tr("Cannot see you online"),
        state in ("here", "busy", "asking"),
        request,
        request or tr("The next match: {rules}, to {target}.", **facts),
        f"{friend.count('won')} – {friend.count('lost')}",
        _record(friend),
        ago if days else "",
        tr("Accept") if offer else tr("Waiting…") if awaited else tr("Play again"),
        friend.seen,
    )


def _record(friend: Friend) -> str:
    won, lost = friend.count("won"), friend.count("lost")
    if won == lost:
        return tr("Level at {won}–{lost}", won=won, lost=lost)
    message = phrase("You lead {won}–{lost}") if won > lost else phrase("You trail {won}–{lost}")
    return tr(message, won=won, lost=lost)


def keeping(friendships: Friendships, room: Room | None) -> KeepOffer:
    if not (room and room.has_result):
        return KeepOffer()
    if not (who := friendships.opponent_in(room)):
        told = tr("{name} has kept you as a friend.", name=words.name(room))
        return KeepOffer(told if room.friend_proof.they_kept else "", offered=True)
    friend = friendships.saved.friends[who]
    if friendships.is_mutual(room):
        facts = {"name": friend.name, "won": friend.count("won"), "lost": friend.count("lost")}
        return KeepOffer(tr("Matches against {name}: {won} won, {lost} lost.", **facts))
    return KeepOffer(tr("Kept. To play again, {name} must keep you too.", name=friend.name))


def awaiting(friendships: Friendships, shown: Waiting) -> Waiting:
    """Rewords the waiting dialog for a request to a friend, which is an invite with no link."""
    if not (who := friendships.awaited):
        return shown
    name, invite = friendships.saved.friends[who].name, friendships.client.invite
    shown = shown._replace(title=tr("A match with {name}", name=name))
    if friendships.client.link or shown.bad:
        return shown
    state = friendships.state(who) if invite and invite.offer else "unknown"
    status, chip = tr(_AWAITING[state], name=name), tr("Waiting for {name}…", name=name)
    return shown._replace(status=status, chip=chip)


def news(what: News, name: str) -> str:
    return tr(_NEWS[what], name=name)
