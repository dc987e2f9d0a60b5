"""The lobby: the way to an invite, a table or the shop."""

from gin.online import wallet
from gin.online.terms import ENTRIES
from gin.text import tr
from gin.web.browser.protocols import Element
from gin.web.features.online import coins_model
from gin.web.features.online.hub import Hub
from gin.web.features.online.profile import Profile
from gin.web.features.online.seating import Seating
from gin.web.shell.dom import fill, set_enabled
from gin.web.shell.shell import Shell


class Lobby:
    def __init__(self, shell: Shell, hub: Hub, seating: Seating, profile: Profile) -> None:
        self._shell, self._hub, self._seating, self._profile = shell, hub, seating, profile
        dom, with_coins = shell.dom, shell.browser.site.online["coins"]
        dom.document.body.toggleAttribute("data-no-coins", not with_coins)
        relay_only = not shell.browser.site.online["broker"]
        dom.document.body.toggleAttribute("data-relay-only", relay_only)
        entries = ENTRIES if with_coins else ENTRIES[:1]
        self._tables = {entry: dom.clone("online-table") for entry in entries}
        for entry, button in self._tables.items():
            button.value = str(entry)
            dom.by_id("online-tables").append(button)
        hub.observers.append(self._refresh)
        shell.local.watch(wallet.KEY, self._refresh)
        shell.actions.add({"online.open": self._open, "online.sit": self._sit})

    async def _open(self, _: Element) -> None:
        desk = await self._hub.open_desk()
        self._hub.changed()
        if not (desk.room and self._seating.show()):
            self._draw()
            self._shell.dialogs.open("online-lobby")

    async def _sit(self, button: Element) -> None:
        desk = await self._hub.open_desk()
        question = tr("Sit at this table?"), tr("Sit down"), tr("Resign and sit down")
        if await self._seating.may_leave(*question):
            desk.sit(int(button.value))
            self._seating.show()

    def _refresh(self) -> None:
        if self._shell.dialogs.is_open("online-lobby"):
            self._draw()

    def _draw(self) -> None:
        self._profile.draw()
        account, today = self._hub.wallet.account, self._hub.outside.today()
        self._shell.dom.show("online-gift", coins_model.reward(account, today).ready)
        for entry, button in self._tables.items():
            table = coins_model.table(account, entry)
            fill(button, name=table.name, entry=table.entry, prize=table.prize)
            set_enabled(button, table.affordable)
