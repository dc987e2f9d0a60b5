"""Friends in the page: the lobby's list, one friend's dialog, and keeping one after a match."""

from functools import partial

from gin.online.friends import Friendships
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.online import friends_model
from gin.web.features.online.friends_model import FriendRow, KeepOffer
from gin.web.features.online.profile import Profile, picture
from gin.web.features.online.runner import ClientRunner
from gin.web.features.online.screens import OnlineScreens
from gin.web.shell.dom import fill, find
from gin.web.shell.shell import Shell


class FriendsDrawing:
    """Draws the list and a friend's dialog, where they have changed."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._dom = shell, shell.dom
        self._elements: dict[str, Element] = {}
        self._shown: dict[str, FriendRow] = {}
        self._hidden: bool | None = None
        self._opened: tuple[str, FriendRow] | None = None
        self._keeping: KeepOffer | None = None

    def show_list(self, rows: dict[str, FriendRow], hidden: bool) -> None:
        dom = self._dom
        if list(rows) != list(self._shown):
            self._elements, self._shown = {who: self._new_row(who) for who in rows}, {}
            dom.by_id("friend-list").replaceChildren(*self._elements.values())
            dom.show("friends", rows)
        for who, friend in rows.items():
            if friend != self._shown.get(who):
                row = self._elements[who]
                fill(row, name=friend.name, state=friend.state, record=friend.record)
                fill(row, button=friend.button)
                find(row, "img").src = picture(self._shell, friend.avatar)
                row.classList.toggle("present", friend.present)
                row.classList.toggle("asking", bool(friend.request))
        if rows != self._shown:
            dom.show("friends-seen", any(friend.seen for friend in rows.values()))
        if hidden != self._hidden:
            dom.by_id("friends-switch").checked = not hidden
        self._shown, self._hidden = rows, hidden

    def _new_row(self, who: str) -> Element:
        row = self._dom.clone("friend-row")
        find(row, ".friend-who").value = find(row, ".friend-again").value = who
        find(row, "bdi").id = f"friend-{who}"
        find(row, ".friend-again").setAttribute("aria-describedby", f"friend-{who}")
        return row

    def show_friend(self, who: str, friend: FriendRow) -> None:
        if (who, friend) == self._opened:
            return
        dom, self._opened = self._dom, (who, friend)
        fill(dom.by_id("friend"), name=friend.name, about=friend.about, button=friend.button)
        fill(dom.by_id("friend"), score=friend.score, record=friend.record, played=friend.played)
        dom.by_id("friend-avatar").src = picture(self._shell, friend.avatar)
        dom.by_id("friend-play").value = who
        dom.by_id("friend-seen").checked = friend.seen
        dom.show("friend-decline", friend.request)
        dom.show("friend-remove", not friend.request)
        dom.show("friend-naming", not friend.request)

    def show_keeping(self, new: KeepOffer) -> None:
        if new != self._keeping:
            self._keeping = new
            self._dom.set_text("friend-kept", new.text)
            self._dom.show("friend-keep", new.offered)


class FriendsScreen:
    def __init__(
        self, app: App, runner: ClientRunner, screens: OnlineScreens, profile: Profile
    ) -> None:
        self._app, self._runner, self._screens, self._profile = app, runner, screens, profile
        self._drawing = FriendsDrawing(app)
        self._opened = ""  # the friend whose dialog is open
        self._requests: dict[str, str] = {}  # the notices of those who are asking to play
        runner.observers.append(self._update)
        runner.displaced_observers.append(lambda: self._show({}))
        app.actions.add(
            {
                "online.keep": self._keep,
                "online.friend": lambda button: self._open(button.value),
                "online.again": lambda button: self._play(button.value),
                "online.decline": self._decline,
                "online.name-friend": self._rename,
                "online.remove-friend": self._remove,
                "online.seen-by": self._switch_seen,
                "online.be-seen": self._be_seen,
            }
        )

    def _friends_with(self, who: str) -> Friendships | None:
        """None if that friend has been removed, or another tab has taken over."""
        friendships = self._runner.friendships
        return friendships if friendships and who in friendships.saved.friends else None

    async def _keep(self, _: Element) -> None:
        friendships, session = self._runner.friendships, self._screens.at_table
        if friendships and session:
            friendships.keep(session.room)
            self._runner.changed()
            await self._ask_to_be_seen(friendships.opponent_in(session.room))
            self._app.dom.by_id("final").focus()

    async def _ask_to_be_seen(self, who: str) -> bool:
        if not (friendships := self._friends_with(who)):
            return False
        name = friendships.saved.friends[who].name
        text = tr(
            "{name} will see when you have opened Play online, and you can play again from there "
            "with no link.",
            name=name,
        )
        if self._app.browser.site.online["broker"]:
            address = tr("They can also see your IP address, which shows roughly where you are.")
            text = f"{text} {address}"
        title = tr("Let {name} see when you are online?", name=name)
        agreed = await self._app.dialogs.ask(title, text, tr("Let them see"), tr("Stay unseen"))
        if agreed and (friendships := self._friends_with(who)):
            friendships.show_to(who, True)
            self._runner.changed()
        return agreed

    async def _switch_seen(self, switch: Element) -> None:
        who, wanted = self._opened, switch.checked
        if wanted:
            switch.checked = await self._ask_to_be_seen(who)
        elif friendships := self._friends_with(who):
            friendships.show_to(who, False)
            self._runner.changed()

    def _open(self, who: str) -> None:
        if friendships := self._friends_with(who):
            self._opened = who
            self._app.dom.by_id("friend-name").value = friendships.saved.friends[who].name
            self._profile.draw()
            self._update()
            self._app.dialogs.open("friend", self._closed)

    def _closed(self, _: str) -> None:
        self._opened = ""

    async def _play(self, who: str) -> None:
        friendships = self._friends_with(who)
        seen = friendships and friendships.saved.friends[who].seen
        if not (seen or await self._ask_to_be_seen(who)):
            return
        question = tr("Play this friend?"), tr("Play"), tr("Resign and play")
        if await self._screens.may_leave(*question) and (friendships := self._friends_with(who)):
            friendships.play(who)
            self._screens.show()

    def _decline(self, _: Element) -> None:
        if friendships := self._friends_with(self._opened):
            friendships.decline(self._opened)
            self._app.dialogs.close("friend")
            self._runner.changed()

    def _rename(self, box: Element) -> None:
        if friendships := self._friends_with(self._opened):
            friendships.rename(self._opened, box.value)
            self._runner.changed()

    async def _remove(self, _: Element) -> None:
        if not (friendships := self._friends_with(who := self._opened)):
            return
        title = tr("Remove {name}?", name=friendships.saved.friends[who].name)
        text = tr("Your record together is erased, and neither of you sees the other online.")
        if await self._app.dialogs.ask(title, text, tr("Remove")) and self._friends_with(who):
            friendships.remove(who)
            self._runner.changed()

    def _be_seen(self, switch: Element) -> None:
        if self._runner.friendships:
            self._runner.friendships.hide(not switch.checked)
            self._runner.changed()

    def _update(self) -> None:
        if not (friendships := self._runner.friendships):
            return
        room = friendships.client.room
        self._drawing.show_keeping(friends_model.keeping(friendships, room))
        if room and room.in_play:  # requests wait, and the lobby is out of reach
            self._show({})
            return
        rows = friends_model.rows(friendships)
        self._drawing.show_list(rows, friendships.saved.hidden)
        self._show(rows)
        if friendships.awaited:
            self._profile.draw()
        while friendships.news:
            self._runner.notify(friends_model.news(*friendships.news.pop(0)))

    def _show(self, rows: dict[str, FriendRow]) -> None:
        """Updates the open friend's dialog, and the notices of requests to play."""
        app = self._app
        if self._opened in rows:
            self._drawing.show_friend(self._opened, rows[self._opened])
        elif self._opened:
            app.dialogs.close("friend")
        requests = {who: friend.request for who, friend in rows.items() if friend.request}
        for _, text in self._requests.items() - requests.items():
            app.notices.withdraw(text)
        for who, text in requests.items() - self._requests.items():
            app.sound.play("draw")
            if who != self._opened:
                app.notices.show(text, tr("Answer"), partial(self._open, who))
        self._requests = requests
