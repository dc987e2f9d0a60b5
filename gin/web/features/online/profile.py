"""The player's name, avatar and balance, wherever they are shown, and the dialog to edit them."""

import time

from gin.profile.account import AVATARS, Account, tidy_avatar, tidy_name
from gin.profile.coins import balance
from gin.text import number, phrase, tr
from gin.web.browser.protocols import Element, Event
from gin.web.features.online import words
from gin.web.features.online.runner import ClientRunner
from gin.web.shell.dom import find, write
from gin.web.shell.shell import Shell

_AVATAR_NAMES = {
    "fox": phrase("Fox"),
    "owl": phrase("Owl"),
    "cat": phrase("Cat"),
    "bear": phrase("Bear"),
    "frog": phrase("Frog"),
    "rabbit": phrase("Rabbit"),
    "panda": phrase("Panda"),
    "penguin": phrase("Penguin"),
}


def picture(shell: Shell, avatar: str) -> str:
    return shell.bundles.url(f"static/avatars/{tidy_avatar(avatar)}.svg")


def show_avatars(shell: Shell, selector: str, avatar: str) -> None:
    url = picture(shell, avatar)
    for image in shell.dom.document.querySelectorAll(selector):
        if image.getAttribute("src") != url:
            image.src = url


class Profile:
    def __init__(self, shell: Shell, runner: ClientRunner) -> None:
        self._shell, self._dom, self._runner = shell, shell.dom, runner
        self._drawn: Account | None = None
        for avatar in AVATARS:
            choice = self._dom.clone("online-avatar")
            find(choice, "input").value = avatar
            image = find(choice, "img")
            image.src, image.alt = picture(shell, avatar), tr(_AVATAR_NAMES[avatar])
            self._dom.by_id("online-avatars").append(choice)
        shell.browser.listen(self._dom.by_id("online-name"), "keydown", self._on_key)
        shell.actions.add({"online.account": self._edit, "online.rename": lambda _: self._rename()})

    def draw(self) -> None:
        if (account := self._runner.wallet.account) == self._drawn:
            return
        self._drawn, count = account, balance(account.ledger)
        show_avatars(self._shell, ".my-avatar", account.avatar)
        for selector, text in (
            (".my-name", account.name),
            (".my-coins", number(count)),
            (".my-coins-heard", words.coins(count)),
        ):
            for element in self._dom.document.querySelectorAll(selector):
                write(element, text)

    def _edit(self, _: Element) -> None:
        account = self._runner.wallet.account
        self._dom.by_id("online-name").value = account.name
        find(self._dom.by_id("online-avatars"), f'[value="{account.avatar}"]').checked = True
        self._shell.dialogs.open("online-account")

    def _rename(self) -> None:
        account = self._runner.wallet.account
        name = tidy_name(self._dom.by_id("online-name").value, account.name)
        avatar = find(self._dom.by_id("online-avatars"), ":checked").value
        self._runner.wallet.save(
            account._replace(name=name, avatar=avatar, edited=int(time.time()))
        )
        self.draw()

    def _on_key(self, event: Event) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()
            self._rename()
            self._shell.dialogs.close("online-account")
