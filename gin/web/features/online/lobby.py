"""The lobby, with its tables and the way to an invite, and the shop for card backs."""

import time

from gin.engine.errors import GinError
from gin.online.client import OnlineClient
from gin.online.terms import ENTRIES
from gin.profile import coins
from gin.profile.account import ACCOUNT, Account
from gin.text import number, phrase, tr, trn
from gin.web.browser.protocols import Element
from gin.web.features.online import words
from gin.web.features.online.profile import Profile
from gin.web.features.online.runner import ClientRunner
from gin.web.features.online.screens import OnlineScreens
from gin.web.shell.dom import fill, find, set_enabled
from gin.web.shell.shell import Shell
from gin.web.table.backs import use_back

STANDARD = ""  # the back that everyone has
_TABLES = phrase("The Porch"), phrase("The Parlour"), phrase("The Club")
BACK_NAMES = {
    STANDARD: phrase("Standard"),
    "harbour": phrase("Harbour"),
    "meadow": phrase("Meadow"),
    "tartan": phrase("Tartan"),
    "deco": phrase("Deco"),
    "midnight": phrase("Midnight"),
    "mosaic": phrase("Mosaic"),
    "peacock": phrase("Peacock"),
}


class Lobby:
    def __init__(
        self, shell: Shell, runner: ClientRunner, screens: OnlineScreens, profile: Profile
    ) -> None:
        self._shell, self._runner, self._screens, self._profile = shell, runner, screens, profile
        dom, settings = shell.dom, shell.browser.site.online
        dom.document.body.toggleAttribute("data-no-coins", not settings["coins"])
        dom.document.body.dataset.carriers = " ".join(k for k in ("broker", "relay") if settings[k])
        self._direct_agreed = False  # for this visit
        entries = ENTRIES if settings["coins"] else ENTRIES[:1]
        self._tables = {entry: dom.clone("online-table") for entry in entries}
        for entry, button in self._tables.items():
            button.value = str(entry)
            dom.by_id("online-tables").append(button)
        runner.observers.append(self._refresh)
        shell.store.watch(ACCOUNT.key, self._refresh)
        shell.actions.add({"online.open": self._open, "online.sit": self._sit})

    async def _open(self, _: Element) -> None:
        client = await self._runner.open_client()
        self._runner.changed()
        if not (client.room and self._screens.show()):
            self._draw()
            self._shell.dialogs.open("online-lobby")

    async def _sit(self, button: Element) -> None:
        client = await self._runner.open_client()
        question = tr("Sit at this table?"), tr("Sit down"), tr("Resign and sit down")
        if await self._may_connect(client) and await self._screens.may_leave(*question):
            client.sit(int(button.value))
            self._screens.show()

    async def _may_connect(self, client: OnlineClient) -> bool:
        """Strangers meet through the relay, or directly if there is none and the player agrees."""
        if client.tables_are_relayed:
            return True
        if self._shell.browser.site.online["relay"]:
            raise GinError("online play needs this site to use https")
        text = tr(
            "On this site, browsers connect to each other directly. Strangers who wait at the same "
            "table can then see your IP address, which shows roughly where you are. Only your "
            "opponent sees your name."
        )
        self._direct_agreed = self._direct_agreed or await self._shell.dialogs.ask(
            tr("Connect directly to strangers?"), text, tr("Connect")
        )
        return self._direct_agreed

    def _refresh(self) -> None:
        if self._shell.dialogs.is_open("online-lobby"):
            self._draw()

    def _draw(self) -> None:
        self._profile.draw()
        ledger, today = self._runner.wallet.account.ledger, self._runner.services.today()
        self._shell.dom.show("online-gift", not coins.rewarded(ledger, today))
        for (entry, button), name in zip(self._tables.items(), _TABLES, strict=False):
            affordable = coins.balance(ledger) >= entry
            prize = tr("Win {coins}", coins=2 * entry) if entry else tr("Just for fun")
            fill(button, name=tr(name), entry=words.coins(entry) if entry else tr("Free"))
            fill(button, prize=prize if affordable else tr("Not enough coins"))
            set_enabled(button, affordable)
        rooms = self._runner.client.parked if self._runner.client else []
        names = [words.name(room) for room in rooms if room.claim_unheard]
        text = trn(
            "Your claim against {names} stands for now. Their page has not heard it yet.",
            "Your claims against {names} stand for now. Their pages have not heard them yet.",
            len(names),
            names=", ".join(names[-3:][::-1]) + "…" * (len(names) > 3),
        )
        self._shell.dom.set_text("online-claims", text if names else "")


class Shop:
    def __init__(self, shell: Shell, runner: ClientRunner, profile: Profile) -> None:
        self._shell, self._dom, self._runner, self._profile = shell, shell.dom, runner, profile
        self._backs = {each: self._dom.clone("online-back") for each in (STANDARD, *coins.BACKS)}
        for design, button in self._backs.items():
            button.value = design
            if design != STANDARD:
                url = shell.bundles.url(f"static/backs/{design}.svg")
                style = find(button, ".back").style
                style.setProperty("background", f'url("{url}") center / cover')
            self._dom.by_id("online-backs").append(button)
        shell.store.watch(ACCOUNT.key, self._refresh)
        shell.actions.add(
            {"online.shop": self._open, "online.reward": self._collect, "online.back": self._choose}
        )

    def _open(self, _: Element) -> None:
        self._draw()
        self._shell.dialogs.open("online-shop")

    def _collect(self, _: Element) -> None:
        wallet, today = self._runner.wallet, self._runner.services.today()
        if not coins.rewarded(wallet.account.ledger, today):
            wallet.update_ledger(lambda ledger: coins.with_reward(ledger, today))
            self._shell.sound.play("win")
            count = coins.DAILY_REWARD
            text = trn("You collected {count} coin.", "You collected {count} coins.", count)
            self._shell.notices.announce(text)
        self._draw()

    async def _choose(self, button: Element) -> None:
        wallet, design = self._runner.wallet, button.value
        name = tr(BACK_NAMES[design])
        if price := _price(wallet.account, design):
            coins.require(wallet.account.ledger, price)
            text = trn(
                "It costs {coins} coin, and is yours to use at every table.",
                "It costs {coins} coins, and is yours to use at every table.",
                price,
                coins=number(price),
            )
            if not await self._shell.dialogs.ask(tr("Buy {name}?", name=name), text, tr("Buy")):
                return
            wallet.update_ledger(lambda ledger: coins.with_back(ledger, design))
        wallet.save(wallet.account._replace(back=design, edited=int(time.time())))
        use_back(self._shell, design)
        self._shell.notices.announce(tr("{name} is in use.", name=name))
        self._draw()

    def _refresh(self) -> None:
        if self._shell.dialogs.is_open("online-shop"):
            self._draw()

    def _draw(self) -> None:
        self._profile.draw()
        account, today = self._runner.wallet.account, self._runner.services.today()
        count, ready = coins.DAILY_REWARD, not coins.rewarded(account.ledger, today)
        if ready:
            note, label = trn("{count} coin, free.", "{count} coins, free.", count), tr("Collect")
        else:
            note, label = tr("Come back tomorrow for more."), tr("Collected")
        fill(self._dom.by_id("online-daily"), note=note, button=label)
        self._dom.enable("online-collect", ready)
        for design, button in self._backs.items():
            price, in_use = _price(account, design), design == account.back_in_use
            state = heard = tr("In use") if in_use else tr("Owned")
            if price:
                state, heard = number(price), words.coins(price)
            fill(button, name=tr(BACK_NAMES[design]), state=state, heard=heard)
            button.classList.toggle("for-sale", bool(price))
            button.setAttribute("aria-pressed", "true" if in_use else "false")


def _price(account: Account, design: str) -> int:
    """0 for a card back that the player owns."""
    return 0 if design == STANDARD or coins.owns(account.ledger, design) else coins.BACKS[design]
