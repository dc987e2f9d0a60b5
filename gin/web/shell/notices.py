"""Tells the player things: on screen, and to a screen reader."""

from collections.abc import Callable

from gin.web.browser import Browser
from gin.web.browser.protocols import Element
from gin.web.shell.dom import Dom, fill, find

_BRIEF_SECONDS = 6
_MOST_SHOWN, _MOST_ANNOUNCED = 3, 6


class Notices:
    def __init__(self, browser: Browser, dom: Dom) -> None:
        self._browser, self._dom = browser, dom
        self._shown: dict[str, tuple[Element, Callable[[], object] | None]] = {}  # by its text

    def show(
        self,
        text: str,
        button: str = "",
        respond: Callable[[], object] | None = None,
        brief: bool = False,
    ) -> None:
        """Shows a notice, perhaps with a button. It stays until dismissed, unless it is `brief`."""
        self.withdraw(text)
        item = fill(self._dom.clone("notice"), text=text, button=button)
        find(item, '[data-text="button"]').hidden = respond is None
        self._dom.by_id("notices").append(item)
        self._shown[text] = item, respond
        if len(self._shown) > _MOST_SHOWN:
            self.withdraw(next(iter(self._shown)))
        if brief:
            self._browser.later(_BRIEF_SECONDS, lambda: self._expire(text, item))

    def withdraw(self, text: str) -> None:
        if text in self._shown:
            self._shown.pop(text)[0].remove()

    def _expire(self, text: str, item: Element) -> None:
        if text in self._shown and self._shown[text][0] is item:  # it may have been shown afresh
            self.withdraw(text)

    def close(self, button: Element) -> None:
        """Closes the notice that holds this button, and responds if it was the notice's own."""
        for text, (item, respond) in list(self._shown.items()):
            if item.contains(button):
                self.withdraw(text)
                if respond and button.hasAttribute("data-text"):
                    respond()

    def move_into(self, top: Element) -> None:
        """Moves the notices into the topmost dialog, since a modal one makes all else inert."""
        messages = self._dom.by_id("messages")
        if not messages.parentElement.isSameNode(top):
            top.append(messages)

    def announce(self, text: str) -> None:
        """Has a screen reader say the text. Texts queue, so a quick bot cuts none short."""
        log, line = self._dom.by_id("announcer"), self._dom.clone("announcement")
        line.textContent = text
        log.append(line)
        if log.childElementCount > _MOST_ANNOUNCED:
            log.firstElementChild.remove()
