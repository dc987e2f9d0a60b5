"""The sentences for gin.online's codes, and what several online screens say."""

from math import ceil

from gin.online.connections import Trouble
from gin.online.meeting import Refusal
from gin.online.messages import Code, Notice, Remark
from gin.online.network import Transport
from gin.online.room import Room
from gin.profile.account import tidy_name
from gin.text import number, phrase, tr, trn
from gin.text.errors import explain
from gin.text.names import rules_name

_NOTICES: dict[Code, str] = {
    "mine-older": phrase(
        "The other player has a different version of the game, and yours is the older. "
        "Reloading its page updates it."
    ),
    "theirs-older": phrase(
        "The other player has a different version of the game, and theirs is the older. "
        "Reloading its page updates it."
    ),
    "malformed": phrase("A malformed message from the other player was ignored: {why}."),
    "ignored": phrase("A message from the other player was ignored: {why}."),
    "flooded": phrase(
        "The other player's browser sent far too many messages, so the connection was restarted."
    ),
    "void": phrase("Your earlier match against {name} has turned out void: neither of you won."),
    "overruled": phrase("Your earlier match against {name} has turned out to be their win."),
    "seat-lost": phrase("You left the table when this page was closed. It cost you nothing."),
    "no-entry": phrase("You no longer have the entry, so you have left the table."),
    "left-early": phrase("The other player left before the first deal."),
    "bad-shuffle": phrase("The other player's shuffle failed the audit: {why}."),
}
_TROUBLES: dict[tuple[Transport, Trouble], str] = {
    ("direct", "unreachable"): phrase(
        "The server that introduces players cannot be reached. Check your connection. Still trying…"
    ),
    ("direct", "stalled"): phrase(
        "The server that introduces players has not answered yet. Still trying…"
    ),
    ("direct", "refused"): phrase(
        "The server that introduces players turned this page away. Still trying…"
    ),
    ("relay", "unreachable"): phrase(
        "The relay that passes on the moves cannot be reached. Check your connection. Still trying…"
    ),
    ("relay", "stalled"): phrase(
        "The relay that passes on the moves has not answered yet. Still trying…"
    ),
    ("relay", "refused"): phrase(
        "The relay that passes on the moves turned this page away. Still trying…"
    ),
}
_REMARKS: dict[Remark, str] = {
    "hello": phrase("Hello!"),
    "good-luck": phrase("Good luck!"),
    "well-played": phrase("Well played!"),
    "oops": phrase("Oops!"),
    "back-soon": phrase("Back in a moment."),
    "good-game": phrase("Good game!"),
}


def notice(told: Notice) -> str:
    why = explain(told.cause) if told.cause else ""
    text = tr(_NOTICES[told.code], why=why, name=tidy_name(told.opponent, tr("Player")))
    return " ".join([text, tr("Your entry is back.")]) if told.refunded else text


def refusal(code: Refusal) -> str:
    if code == "used":
        return tr(
            "This invite has already been used by someone else. Ask your friend for a new link."
        )
    return tr(_NOTICES[code])


def trouble(troubles: dict[Transport, Trouble]) -> str:
    """Names one server: of two that are failing, the one that may yet answer."""
    failing = sorted(troubles.items(), key=lambda item: (item[1] != "stalled", item[1]))
    return tr(_TROUBLES[failing[0]]) if failing else ""


def webrtc_off() -> str:
    return tr(
        "WebRTC is turned off in this browser, so only the relay can connect you. "
        "Turning it on, or another browser, may help."
    )


def forbidden() -> str:
    return tr(
        "This site’s security policy (Content-Security-Policy: connect-src) blocks "
        "online play. Please tell the site’s owner."
    )


def remark(code: Remark) -> str:
    return tr(_REMARKS[code])


def name(room: Room) -> str:
    return tidy_name(room.terms.opponent.name, tr("Player"))


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(ceil(seconds), 60))


def coins(count: int) -> str:
    return trn("{coins} coin", "{coins} coins", count, coins=number(count))


def welcome(room: Room) -> str:
    offer = room.terms.offer
    facts = {"name": name(room), "rules": rules_name(offer.rules), "target": offer.rules.target}
    if not offer.timer:
        return tr("You are playing {name}: {rules}, to {target}.", **facts)
    return trn(
        "You are playing {name}: {rules}, to {target}, {count} minute a move.",
        "You are playing {name}: {rules}, to {target}, {count} minutes a move.",
        offer.timer // 60,
        **facts,
    )
