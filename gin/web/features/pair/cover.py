"""Draws the cover between turns, and removes every trace of the last player's hand."""

from gin.engine.cards import UNKNOWN, Card
from gin.profile.players import Names
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.pair.model import Cover
from gin.web.shell import stray_taps
from gin.web.shell.dom import fill

_INSTANT_SECONDS = 0.5  # a finger bounces at any speed of play
_ANNOUNCED = "#announcer, #way-list, #ways [data-text], #missed-gin [data-text]"
_CARDS_SHOWN = "#opponent-cards, #hands-shown .spread, #hands-shown small"


class CoverDrawing:
    def __init__(self, app: App) -> None:
        self._app, self._dom, document = app, app.dom, app.dom.document
        app.dom.distribute("pair-table-parts")
        self._labels = list(document.querySelectorAll(".you"))
        self._names: Names = ()
        self._shown: Cover | None = None
        self.ready = False  # False at first, so that a second tap cannot lift the cover by accident

    def label(self, names: Names) -> None:
        """Replaces the table's "You" with the first name, or with no names restores it."""
        if names != self._names:
            self._names = names
            for element in self._labels:
                element.textContent = names[0] if names else tr("You")

    def remove(self) -> None:
        if self._shown:
            self._shown, self.ready = None, False
            self._dom.show("cover", False)
            self._dom.by_id("cover-cards").replaceChildren()
            self._dom.set_text("cover-news", "")

    def draw(self, cover: Cover) -> None:
        if cover == self._shown:
            return
        app, dom, self._shown = self._app, self._dom, cover
        self._wipe()
        dom.set_text("cover-title", cover.title)
        dom.set_text("cover-news", cover.news)
        dom.set_text("cover-lift", cover.button)
        cards = [self._card(*each) for each in cover.cards]
        dom.by_id("cover-cards").replaceChildren(*(cards or (dom.clone("back") for _ in range(3))))
        dom.show("cover")
        self._set_ready(cover, False)
        pause = stray_taps.SECONDS if app.preferences.pace else _INSTANT_SECONDS
        app.browser.later(pause, lambda: self._set_ready(cover, True))
        app.notices.announce(f"{cover.heard} {cover.title}.")
        if dom.document.hasFocus() and not app.dialogs.any_open:
            dom.by_id("cover-lift").focus(preventScroll=True)

    def clear_announcements(self) -> None:
        """Removes the last player's announcements and closes their questions."""
        for name in ("ways", "missed-gin"):
            self._app.dialogs.close(name)
        for element in self._dom.document.querySelectorAll(_ANNOUNCED):
            element.replaceChildren()

    def _wipe(self) -> None:
        self.clear_announcements()
        for element in self._dom.document.querySelectorAll(_CARDS_SHOWN):
            element.replaceChildren()
        self._dom.by_id("opponent-cards").setAttribute("aria-label", "")
        self._dom.by_id("hand").removeAttribute("style")  # the cards' width tells of their melds

    def _set_ready(self, cover: Cover, ready: bool) -> None:
        if cover is self._shown:
            self.ready = ready
            self._dom.enable("cover-lift", ready)

    def _card(self, caption: str, card: Card) -> Element:
        figure = fill(self._dom.clone("cover-card"), caption=caption)
        figure.append(
            self._dom.clone("back") if card == UNKNOWN else self._app.table.faces.face(card)
        )
        return figure
