"""The shop: the daily reward, and card backs."""

import time

from gin.online import wallet
from gin.profile import coins
from gin.text import number, tr, trn
from gin.web.browser.protocols import Element
from gin.web.features.online import coins_model
from gin.web.features.online.coins_model import STANDARD
from gin.web.features.online.hub import Hub
from gin.web.features.online.profile import Profile
from gin.web.shell.dom import fill, find
from gin.web.shell.shell import Shell
from gin.web.table.backs import use_back


class Shop:
    def __init__(self, shell: Shell, hub: Hub, profile: Profile) -> None:
        self._shell, self._dom, self._hub, self._profile = shell, shell.dom, hub, profile
        self._backs = {each: self._dom.clone("online-back") for each in (STANDARD, *coins.BACKS)}
        for design, button in self._backs.items():
            button.value = design
            if design != STANDARD:
                url = shell.bundles.url(f"static/backs/{design}.svg")
                style = find(button, ".back").style
                style.setProperty("background", f'url("{url}") center / cover')
            self._dom.by_id("online-backs").append(button)
        shell.local.watch(wallet.KEY, self._refresh)
        shell.actions.add(
            {"online.shop": self._open, "online.reward": self._collect, "online.back": self._choose}
        )

    def _open(self, _: Element) -> None:
        self._draw()
        self._shell.dialogs.open("online-shop")

    def _collect(self, _: Element) -> None:
        purse, today = self._hub.wallet, self._hub.outside.today()
        if not coins.rewarded(purse.account.ledger, today):
            purse.post(lambda ledger: coins.with_reward(ledger, today))
            self._shell.sound.play("win")
            count = coins.DAILY_REWARD
            text = trn("You collected {count} coin.", "You collected {count} coins.", count)
            self._shell.notices.announce(text)
        self._draw()

    async def _choose(self, button: Element) -> None:
        purse, design = self._hub.wallet, button.value
        back = coins_model.back(purse.account, design)
        if back.for_sale:
            price = coins.BACKS[design]
            coins.require(purse.account.ledger, price)
            text = trn(
                "It costs {coins} coin, and is yours to use at every table.",
                "It costs {coins} coins, and is yours to use at every table.",
                price,
                coins=number(price),
            )
            title = tr("Buy {name}?", name=back.name)
            if not await self._shell.dialogs.ask(title, text, tr("Buy")):
                return
            purse.post(lambda ledger: coins.with_back(ledger, design))
        purse.save(purse.account._replace(back=design, edited=int(time.time())))
        use_back(self._shell, design)
        self._shell.notices.announce(tr("{name} is in use.", name=back.name))
        self._draw()

    def _refresh(self) -> None:
        if self._shell.dialogs.is_open("online-shop"):
            self._draw()

    def _draw(self) -> None:
        self._profile.draw()
        account = self._hub.wallet.account
        reward = coins_model.reward(account, self._hub.outside.today())
        fill(self._dom.by_id("online-daily"), note=reward.note, button=reward.button)
        self._dom.enable("online-collect", reward.ready)
        for design, button in self._backs.items():
            back = coins_model.back(account, design)
            fill(button, name=back.name, state=back.state, heard=back.heard)
            button.classList.toggle("for-sale", back.for_sale)
            button.setAttribute("aria-pressed", "true" if back.in_use else "false")
