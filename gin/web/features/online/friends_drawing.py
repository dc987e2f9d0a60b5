"""Draws the lobby's list of friends, one friend's dialog, and the line under a result."""

from gin.web.browser.protocols import Element
from gin.web.features.online.friends_model import Card, Keeping
from gin.web.features.online.profile import picture
from gin.web.shell.dom import fill, find
from gin.web.shell.shell import Shell


class FriendsDrawing:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._dom = shell, shell.dom
        self._rows: dict[str, Element] = {}
        self._cards: dict[str, Card] = {}
        self._hidden: bool | None = None
        self._opened: tuple[str, Card] | None = None
        self._keeping: Keeping | None = None

    def show_list(self, cards: dict[str, Card], hidden: bool) -> None:
        dom = self._dom
        if list(cards) != list(self._cards):
            self._rows, self._cards = {who: self._new_row(who) for who in cards}, {}
            dom.by_id("friend-list").replaceChildren(*self._rows.values())
            dom.show("friends", cards)
        for who, card in cards.items():
            if card != self._cards.get(who):
                row = self._rows[who]
                fill(row, name=card.name, state=card.state, record=card.record, button=card.button)
                find(row, "img").src = picture(self._shell, card.avatar)
                row.classList.toggle("present", card.present)
                row.classList.toggle("calling", bool(card.call))
        if hidden != self._hidden:
            dom.by_id("friends-switch").checked = not hidden
        self._cards, self._hidden = cards, hidden

    def _new_row(self, who: str) -> Element:
        row = self._dom.clone("friend-row")
        find(row, ".friend-who").value = find(row, ".friend-again").value = who
        find(row, "bdi").id = f"friend-{who}"
        find(row, ".friend-again").setAttribute("aria-describedby", f"friend-{who}")
        return row

    def show_friend(self, who: str, card: Card) -> None:
        if (who, card) == self._opened:
            return
        dom, self._opened = self._dom, (who, card)
        facts = {"score": card.score, "record": card.record, "played": card.played}
        fill(dom.by_id("friend"), name=card.name, about=card.about, button=card.button, **facts)
        dom.by_id("friend-avatar").src = picture(self._shell, card.avatar)
        dom.by_id("friend-play").value = who
        dom.show("friend-decline", card.call)
        dom.show("friend-remove", not card.call)
        dom.show("friend-naming", not card.call)

    def show_keeping(self, new: Keeping) -> None:
        if new != self._keeping:
            self._keeping = new
            self._dom.set_text("friend-kept", new.text)
            self._dom.show("friend-keep", new.offered)
