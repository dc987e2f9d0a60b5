"""What the connection check says: a line for each of the three parts, and what to do."""

from typing import Literal, NamedTuple

from gin.online.checkup import Checkup, Finding
from gin.text import phrase, tr

Mark = Literal["trying", "good", "doubt", "bad", "none"]
# Whether a STUN or TURN server has answered. "untried": the site has none.
Outside = Literal["untried", "trying", "works", "failed"]


class Row(NamedTuple):
    mark: Mark
    text: str


class Report(NamedTuple):
    broker: Row
    direct: Row
    relay: Row
    advice: str  # empty until all has been tried


_UNUSED = Row("none", phrase("Not used on this site."))
_NO_WEBRTC = Row("bad", phrase("WebRTC is turned off in this browser."))
_FOUND: dict[Finding, Row] = {
    "untried": Row("none", phrase("Not tried.")),
    "trying": Row("trying", phrase("Trying…")),
    "works": Row("good", phrase("Works.")),
    "unreachable": Row("bad", phrase("Could not be reached.")),
    "stalled": Row("bad", phrase("Did not answer in time.")),
    "refused": Row("bad", phrase("Turned this page away.")),
    "dropped": Row("bad", phrase("The connection was cut.")),
    "failed": Row("bad", phrase("A test message did not get through.")),
}
# Of a direct route that has worked from this page to itself.
_BEYOND: dict[Outside, Row] = {
    "trying": _FOUND["trying"],
    "works": Row("good", phrase("Works at your end.")),
    "untried": Row("doubt", phrase("Works on this device. Not tried beyond it.")),
    "failed": Row("doubt", phrase("Works on this device, but nothing answered from outside.")),
}


def report(checkup: Checkup, has_broker: bool, outside: Outside) -> Report:
    direct, relay = checkup.trials.get("direct"), checkup.trials.get("relay")
    if direct:
        route = _BEYOND[outside] if direct.call == "works" else _FOUND[direct.call]
        broker = _FOUND[direct.server]
    else:
        broker, route = (_FOUND["untried"], _NO_WEBRTC) if has_broker else (_UNUSED, _UNUSED)
    relayed = _FOUND[relay.call if relay.server == "works" else relay.server] if relay else _UNUSED
    rows = broker, route, relayed
    servers = {trial.server for trial in checkup.trials.values()}
    done = all(row.mark != "trying" for row in rows)
    one, two, three = (row._replace(text=tr(row.text)) for row in rows)
    return Report(one, two, three, _advice(route.mark, relayed.mark, servers) if done else "")


def _advice(direct: Mark, relay: Mark, servers: set[Finding]) -> str:
    if relay == "good":
        return tr(
            "You can play from here. If a match will not start, ask your friend to check too."
        )
    if direct == "good":
        return tr(
            "Your friend’s network was not tried. If a match will not start, one of you can "
            "switch between Wi-Fi and mobile data."
        )
    if direct == "doubt":
        return tr(
            "You may reach only a friend on the same Wi-Fi. If a match will not start, "
            "try another network."
        )
    if "works" in servers:
        return tr("Try another network or another browser, and turn off any VPN.")
    if "stalled" in servers:
        return tr("The server may be busy. Check again in a few minutes, or try another network.")
    if "refused" in servers:
        return tr("Check again later. If this goes on, tell the site’s owner.")
    return tr(
        "See that you are online, or try another network. If this goes on, tell the site’s owner."
    )
