"""The "Check my connection" dialog: a line for the broker, the direct route and the relay."""

import asyncio
from typing import Literal, NamedTuple

from gin.online.checkup import ALLOWED, CarrierTrial, Finding
from gin.online.network import Transport
from gin.text import phrase, tr
from gin.web.browser.protocols import Element
from gin.web.features.online import words
from gin.web.features.online.runner import ClientRunner
from gin.web.shell.dom import fill
from gin.web.shell.shell import Shell

Mark = Literal["trying", "good", "doubt", "bad", "none"]
# Whether a STUN or TURN server has answered. "untried": the site has none.
StunFinding = Literal["untried", "trying", "works", "failed"]


class CheckRow(NamedTuple):
    mark: Mark
    text: str


_UNUSED = CheckRow("none", phrase("Not used on this site."))
_NO_WEBRTC = CheckRow("bad", phrase("WebRTC is turned off in this browser."))
_FOUND: dict[Finding, CheckRow] = {
    "untried": CheckRow("none", phrase("Not tried.")),
    "trying": CheckRow("trying", phrase("Trying…")),
    "works": CheckRow("good", phrase("Works.")),
    "unreachable": CheckRow("bad", phrase("Could not be reached.")),
    "stalled": CheckRow("bad", phrase("Did not answer in time.")),
    "refused": CheckRow("bad", phrase("Turned this page away.")),
    "dropped": CheckRow("bad", phrase("The connection was cut.")),
    "failed": CheckRow("bad", phrase("A test message did not get through.")),
}
# For a direct route that has worked from this page to itself, by what the STUN test found.
_DIRECT: dict[StunFinding, CheckRow] = {
    "trying": _FOUND["trying"],
    "works": CheckRow("good", phrase("Works at your end.")),
    "untried": CheckRow("doubt", phrase("Works on this device. Not tried beyond it.")),
    "failed": CheckRow("doubt", phrase("Works on this device, but nothing answered from outside.")),
}


def report(
    trials: dict[Transport, CarrierTrial], has_broker: bool, stun: StunFinding
) -> tuple[list[CheckRow], str]:
    """The three rows, and advice once everything has been tried."""
    direct, relay = trials.get("direct"), trials.get("relay")
    if direct:
        route = _DIRECT[stun] if direct.echo == "works" else _FOUND[direct.echo]
        broker = _FOUND[direct.server]
    else:
        broker, route = (_FOUND["untried"], _NO_WEBRTC) if has_broker else (_UNUSED, _UNUSED)
    relayed = _FOUND[relay.echo if relay.server == "works" else relay.server] if relay else _UNUSED
    rows = [row._replace(text=tr(row.text)) for row in (broker, route, relayed)]
    if any(row.mark == "trying" for row in rows):
        return rows, ""
    if relayed.mark == "bad" and route == _NO_WEBRTC:
        return rows, words.webrtc_off()
    return rows, _advice(route.mark, relayed.mark, {trial.server for trial in trials.values()})


def _advice(direct: Mark, relay: Mark, servers: set[Finding]) -> str:
    if relay == "good":
        return tr(
            "You can play from here. If a match will not start, ask your friend to check too."
        )
    if relay == "bad" and direct in ("good", "doubt"):
        return tr("Invites may work, but the tables need the relay. Try another network.")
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


class ConnectionCheck:
    def __init__(self, shell: Shell, runner: ClientRunner) -> None:
        self._shell, self._dom, self._runner = shell, shell.dom, runner
        self._settings = shell.browser.site.online
        self._trials: dict[Transport, CarrierTrial] = {}
        self._stun: StunFinding = "untried"
        self._stun_task: asyncio.Task[None] | None = None
        self._dom.distribute("check-parts")
        runner.observers.append(self._turn)
        runner.displaced_observers.append(lambda: shell.dialogs.close("check"))
        shell.actions.add({"online.check": self._start})

    async def _start(self, _: Element) -> None:
        client = await self._runner.open_client()
        self._shell.dialogs.open("check", lambda _: self._stop())
        self._stop()
        now, self._stun = client.clock(), "untried"
        self._trials = {name: CarrierTrial(each, now) for name, each in client.carriers.items()}
        if "direct" in self._trials and (self._settings["stun"] or self._settings["turn"]):
            self._stun, self._stun_task = "trying", self._shell.tasks.spawn(self._try_stun())
        self._runner.changed()

    async def _try_stun(self) -> None:
        seen = await self._runner.services.stun_answers(ALLOWED)
        self._stun = "works" if seen else "failed"
        self._runner.changed()

    def _stop(self) -> None:
        while self._trials:
            self._trials.popitem()[1].close()
        if self._stun_task:
            self._stun_task.cancel()

    def _turn(self) -> None:
        if not (self._trials and self._runner.client):
            return
        for trial in self._trials.values():
            trial.turn(self._runner.client.clock())
        rows, advice = report(self._trials, bool(self._settings["broker"]), self._stun)
        for id, row in zip(("check-broker", "check-direct", "check-relay"), rows, strict=True):
            fill(self._dom.by_id(id), finding=row.text).dataset.mark = row.mark
        self._dom.set_text("check-advice", advice)
