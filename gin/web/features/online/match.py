"""An online match at the table: its session, and the opponent's state, alerts and remarks."""

from collections.abc import Callable

from gin.engine.moves import Move
from gin.online.link import RoomLink
from gin.online.messages import REMARKS, Remark
from gin.text import tr
from gin.web.features.online import match_model, words
from gin.web.features.online.match_model import EndingModel, OpponentModel
from gin.web.features.online.profile import show_avatars
from gin.web.features.online.runner import ClientRunner
from gin.web.play.session import Offer, Session
from gin.web.shell.dom import fill
from gin.web.shell.shell import Shell

_BUBBLE_SECONDS = 5
_RECONNECT_SECONDS = 3  # a shorter break, such as this page's own reload, is not worth a banner
_OFFERS: frozenset[Offer] = frozenset({"next-hand", "export", "result"})


class MatchDrawing:
    """Draws the table's online parts, where they have changed."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._dom = shell, shell.dom
        self._opponent: OpponentModel | None = None
        self._ending, self._review = EndingModel(), False
        self._dom.distribute("online-parts")
        self._dom.distribute("friend-parts")
        for number, remark in enumerate(REMARKS):
            button = self._dom.clone("online-phrase")
            button.textContent, button.value = words.remark(remark), str(number)
            self._dom.by_id("online-phrases").append(button)

    def show_avatar(self, avatar: str) -> None:
        show_avatars(self._shell, ".their-avatar", avatar)

    def show_opponent(self, new: OpponentModel) -> None:
        dom, old, self._opponent = self._dom, self._opponent, new
        if new == old:
            return
        dom.by_id("online-presence").classList.toggle("away", not new.connected)
        dom.by_id("online-presence").setAttribute("aria-label", new.label)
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
        """Shows or hides the Review button in the alert that says why the match is waiting."""
        if offered != self._review:
            self._review = offered
            self._dom.show("online-review", offered)

    def show_ending(self, new: EndingModel) -> None:
        if new != self._ending:
            self._ending = new
            classes = self._dom.by_id("final").classList
            classes.toggle("stopped", new.stopped)
            classes.toggle("claimed", new.claimed)
            if self._dom.set_text("online-ending", new.text) and new.text:
                self._shell.notices.announce(new.text)

    def show_remark(self, name: str, remark: Remark) -> None:
        said = words.remark(remark)
        bubble = fill(self._dom.clone("online-bubble"), who=tr("{name}:", name=name), phrase=said)
        self._dom.by_id("online-bubbles").replaceChildren(bubble)
        self._shell.browser.later(_BUBBLE_SECONDS, lambda: bubble.remove())
        self._shell.notices.announce(tr("{name}: {remark}", name=name, remark=said))

    def hear(self, name: str, remark: Remark) -> None:
        """Shows the opponent's remark, with a sound."""
        self.show_remark(name, remark)
        self._shell.sound.play("draw")


class OnlineSession(Session):
    """Puts one match of a room on the table. A rematch gets a new session."""

    look = "online"

    def __init__(
        self,
        link: RoomLink,
        runner: ClientRunner,
        drawing: MatchDrawing,
        way_back: Callable[[], object],
    ) -> None:
        super().__init__(link.room.record)
        self._runner, self._drawing, self._way_back = runner, drawing, way_back
        self.link, self.room, self.round = link, link.room, link.room.round
        self.result_seen = self._just_back = False
        self.waits = False  # for an absent friend, with no clock running
        self._together_at = self.room.clock.now
        self._offered = self.offers

    @property
    def offers(self) -> frozenset[Offer]:
        """A review covers only the hands that are over."""
        meanwhile = self.waits and self.match.hands[0].finished
        return _OFFERS | {"review"} if self.match.over or meanwhile else _OFFERS

    @property
    def may_pause(self) -> bool:
        return self.match.over or self.waits

    def way_back(self) -> Callable[[], object]:
        return self._way_back

    def start(self) -> None:
        self._just_back = True
        self._drawing.show_avatar(self.room.terms.opponent.avatar)
        self.update()

    def play(self, move: Move) -> None:
        self.room.play(move)
        self._runner.changed()

    def next_hand(self) -> None:
        self.room.next_hand()
        self._runner.changed()

    def watch(self) -> bool:
        """Updates `waits`, and returns whether the opponent is away. It runs off the table too."""
        room = self.room
        if self.link.connected:
            self._together_at = room.clock.now
        away = room.clock.now - self._together_at > _RECONNECT_SECONDS
        self.waits = away and not (room.over or room.terms.offer.lobby)
        return away

    def update(self) -> None:
        room, drawing, away = self.room, self._drawing, self.watch()
        redealing = room.round != self.round
        if redealing:  # the last result stays until the rematch has been dealt
            match, busy = self.match, ""
        else:
            match, self.meta = room.record
            busy = match_model.busy(room, away)
            drawing.show_ending(match_model.ending(room))
        if (match, busy, self.offers) != (self.match, self.busy, self._offered):
            self.show(match, busy)
        self._offered = self.offers
        drawing.offer_review(self.waits and "review" in self._offered and not match.hand.finished)
        self.result_seen = match.over
        if self.link.connected and room.my_turn is False and not room.game.pending:
            self._just_back = False
        drawing.show_opponent(match_model.opponent(self.link, away, redealing, self._just_back))
        while room.remarks:
            drawing.hear(self.opponent, room.remarks.pop(0))
