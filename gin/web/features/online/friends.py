"""What the player can do with friends: keep one, play again, answer, rename, remove, and hide."""

from functools import partial

from gin.online.circle import Circle
from gin.text import phrase, tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.online import friends_model
from gin.web.features.online.friends_drawing import FriendsDrawing
from gin.web.features.online.friends_model import Card
from gin.web.features.online.hub import Hub
from gin.web.features.online.profile import Profile
from gin.web.features.online.seating import Seating

_FIRST_KEPT = phrase("Friends are under Play online, where they can see that you are online.")


class Friends:
    def __init__(self, app: App, hub: Hub, seating: Seating, profile: Profile) -> None:
        self._app, self._hub, self._seating, self._profile = app, hub, seating, profile
        self._drawing = FriendsDrawing(app)
        self._opened = ""  # the friend whose dialog is open
        self._calls: dict[str, str] = {}  # the notices of those who are calling
        hub.observers.append(self._update)
        hub.displaced_observers.append(lambda: self._show({}))
        app.stage.clear_observers.append(lambda: app.notices.withdraw(tr(_FIRST_KEPT)))
        app.actions.add(
            {
                "online.keep": self._keep,
                "online.friend": lambda button: self._open(button.value),
                "online.again": lambda button: self._play(button.value),
                "online.decline": self._decline,
                "online.name-friend": self._rename,
                "online.remove-friend": self._remove,
                "online.be-seen": self._be_seen,
            }
        )

    def _circle_with(self, who: str) -> Circle | None:
        """The friend may have been removed, or another tab may have taken over."""
        circle = self._hub.circle
        return circle if circle and who in circle.book.friends else None

    def _keep(self, _: Element) -> None:
        circle, session = self._hub.circle, self._seating.at_table
        if circle and session:
            first = not (circle.book.friends or circle.book.hidden)
            circle.keep(session.room)
            self._hub.changed()
            self._app.dom.by_id("final").focus()
            if first:
                self._app.notices.show(tr(_FIRST_KEPT), brief=True)

    def _open(self, who: str) -> None:
        if circle := self._circle_with(who):
            self._opened = who
            self._app.dom.by_id("friend-name").value = circle.book.friends[who].name
            self._profile.draw()
            self._update()
            self._app.dialogs.open("friend", self._closed)

    def _closed(self, _: str) -> None:
        self._opened = ""

    async def _play(self, who: str) -> None:
        question = tr("Play this friend?"), tr("Play"), tr("Resign and play")
        if await self._seating.may_leave(*question) and (circle := self._circle_with(who)):
            circle.play(who)
            self._seating.show()

    def _decline(self, _: Element) -> None:
        if circle := self._circle_with(self._opened):
            circle.decline(self._opened)
            self._app.dialogs.close("friend")
            self._hub.changed()

    def _rename(self, box: Element) -> None:
        if circle := self._circle_with(self._opened):
            circle.rename(self._opened, box.value)
            self._hub.changed()

    async def _remove(self, _: Element) -> None:
        if not (circle := self._circle_with(who := self._opened)):
            return
        title = tr("Remove {name}?", name=circle.book.friends[who].name)
        text = tr("Your record together is erased, and neither of you sees the other online.")
        if await self._app.dialogs.ask(title, text, tr("Remove")) and self._circle_with(who):
            circle.remove(who)
            self._hub.changed()

    def _be_seen(self, switch: Element) -> None:
        if self._hub.circle:
            self._hub.circle.hide(not switch.checked)
            self._hub.changed()

    def _update(self) -> None:
        if not (circle := self._hub.circle):
            return
        room = circle.desk.room
        self._drawing.show_keeping(friends_model.keeping(circle, room))
        if room and room.started and not room.over:  # calls wait, and the lobby is out of reach
            self._show({})
            return
        cards = friends_model.cards(circle)
        self._drawing.show_list(cards, circle.book.hidden)
        self._show(cards)
        if circle.awaited:
            self._profile.draw()
        while circle.news:
            self._app.notices.show(friends_model.news(*circle.news.pop(0)))

    def _show(self, cards: dict[str, Card]) -> None:
        app = self._app
        if self._opened in cards:
            self._drawing.show_friend(self._opened, cards[self._opened])
        elif self._opened:
            app.dialogs.close("friend")
        calls = {who: card.call for who, card in cards.items() if card.call}
        for _, text in self._calls.items() - calls.items():
            app.notices.withdraw(text)
        for who, text in calls.items() - self._calls.items():
            app.sound.play("draw")
            if who != self._opened:
                app.notices.show(text, tr("Answer"), partial(self._open, who))
        self._calls = calls
