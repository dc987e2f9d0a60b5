"""Draws what online play adds to the table: the opponent's presence, alerts and remarks."""

from gin.online.messages import REMARKS, Remark
from gin.text import tr
from gin.web.browser.protocols import Element
from gin.web.features.online import words
from gin.web.features.online.match_model import Ending, Presence
from gin.web.features.online.profile import show_avatars
from gin.web.shell.dom import Dom, fill, find
from gin.web.shell.shell import Shell

_BUBBLE_SECONDS = 5


def furnish(dom: Dom, template: Element) -> None:
    """Moves each of the template's elements to the place that it names."""
    for element in list(template.content.children):
        place = element.dataset
        find(dom.document, place.into).insertAdjacentElement(place.where, element)


class Furniture:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._dom = shell, shell.dom
        self._presence: Presence | None = None
        self._ending, self._review = Ending(), False
        furnish(self._dom, self._dom.by_id("online-furniture"))
        furnish(self._dom, self._dom.by_id("friend-furniture"))
        for number, remark in enumerate(REMARKS):
            button = self._dom.clone("online-phrase")
            button.textContent, button.value = words.remark(remark), str(number)
            self._dom.by_id("online-phrases").append(button)

    def show_opponent(self, avatar: str) -> None:
        show_avatars(self._shell, ".their-avatar", avatar)

    def show_presence(self, new: Presence) -> None:
        dom, old, self._presence = self._dom, self._presence, new
        if new == old:
            return
        dom.by_id("online-presence").classList.toggle("away", not new.connected)
        dom.by_id("online-presence").setAttribute("aria-label", new.heard)
        dom.set_text("online-state", new.state)
        alert = new.alert
        dom.show("online-alert", any(alert))
        dom.set_text("online-alert-text", alert.text)
        dom.set_text("online-countdown", alert.countdown)
        dom.set_text("online-alert-rest", alert.rest)
        if any(alert) and not (old and old.alert._replace(countdown=alert.countdown) == alert):
            self._shell.notices.announce("".join(alert))
        dom.show("online-claim", new.may_claim)
        dom.enable("online-rematch", new.may_rematch)

    def offer_review(self, offered: bool) -> None:
        """In the alert that says why the match waits."""
        if offered != self._review:
            self._review = offered
            self._dom.show("online-review", offered)

    def show_ending(self, new: Ending) -> None:
        if new != self._ending:
            self._ending = new
            self._dom.by_id("final").classList.toggle("stopped", new.stopped)
            if self._dom.set_text("online-ending", new.text) and new.text:
                self._shell.notices.announce(new.text)

    def show_remark(self, name: str, remark: Remark) -> None:
        said = words.remark(remark)
        bubble = fill(self._dom.clone("online-bubble"), who=tr("{name}:", name=name), phrase=said)
        self._dom.by_id("online-bubbles").replaceChildren(bubble)
        self._shell.browser.later(_BUBBLE_SECONDS, lambda: bubble.remove())
        self._shell.notices.announce(tr("{name}: {remark}", name=name, remark=said))

    def hear(self, name: str, remark: Remark) -> None:
        self.show_remark(name, remark)
        self._shell.sound.play("draw")
