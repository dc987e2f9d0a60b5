"""Moves the player between waiting and the table, and handles the table's online buttons."""

from functools import partial

from gin.online.client import OnlineClient
from gin.online.link import RoomLink
from gin.online.meeting import HostMeeting, Meeting
from gin.online.messages import REMARKS
from gin.text import phrase, tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.online import friends_model, words
from gin.web.features.online.match import MatchDrawing, OnlineSession
from gin.web.features.online.runner import ClientRunner
from gin.web.features.online.waiting import WaitingDrawing, present
from gin.web.shell.dom import fill


class OnlineScreens:
    """Shows whichever of the waiting dialogs and the table fits the client's state."""

    def __init__(self, app: App, runner: ClientRunner) -> None:
        self._app, self._runner = app, runner
        self._drawing, self._waiting = MatchDrawing(app), WaitingDrawing(app)
        self._session: OnlineSession | None = None  # of the client's room, on the table or not
        self._meeting: Meeting | None = None
        self._since = 0.0  # when that meeting began
        self._last_match: tuple[str, bool] | None = None  # its id, and whether it was over
        runner.observers.append(self._update)
        runner.displaced_observers.append(self._displaced)
        app.sessions.clear_observers.append(lambda: app.browser.later(0, runner.changed))
        app.actions.add(
            {
                "online.show": lambda _: self.show(),
                "online.resume": self._resume,
                "online.cancel": self._cancel,
                "online.leave": self._leave,
                "online.bot": self._play_the_bot,
                "online.talk": self._talk,
                "online.resign": self._resign,
                "online.claim": self._claim,
                "online.rematch": self._rematch,
            }
        )

    @property
    def at_table(self) -> OnlineSession | None:
        return self._session if self._session is self._app.sessions.current else None

    @property
    def hosting_invite(self) -> bool:
        """Whether the player is hosting an invite link, as opposed to asking a friend."""
        client, friendships = self._runner.client, self._runner.friendships
        hosting = client is not None and isinstance(client.meeting, HostMeeting)
        return hosting and not (friendships and friendships.awaited)

    async def _resume(self, _: Element) -> None:
        """Goes on with stored online play when the page loads."""
        app = self._app
        if not app.browser.site.online["online"]:
            return
        client = await self._runner.open_client()
        if not (client.link and client.link.room.started):
            app.browser.later(0, self.show)  # over whatever the visit begins with
        elif client.link.room.over and app.dom.document.body.hasAttribute("data-play-pressed"):
            client.leave()
        else:
            self._seat(client.link)

    def show(self) -> bool:
        """Goes to whatever is under way. False if nothing is."""
        client, dialogs = self._runner.client, self._app.dialogs
        if client and client.link and client.link.room.started:
            if self._session and self._session.link is client.link:
                self._app.sessions.begin(self._session)
            else:
                self._seat(client.link)
        elif client and (client.meeting or client.link):
            dialogs.close_all()
            dialogs.open("online-invite" if self.hosting_invite else "online-wait")
        else:
            return False
        self._runner.changed()
        return True

    async def may_leave(self, title: str, yes: str, resign: str) -> bool:
        """Asks first, if an invite would be withdrawn (`yes`) or a match resigned (`resign`)."""
        client, ask = self._runner.client, self._app.dialogs.ask
        room = client.room if client else None
        if room and room.in_play and not room.flags.other_version:
            text = tr("You would resign your match against {name}.", name=words.name(room))
            return await ask(title, text, resign, tr("Keep my match"))
        if self.hosting_invite and not room:
            text = tr("The invite link that you made would stop working.")
            return await ask(title, text, yes, tr("Keep my invite"))
        return True

    def _cancel(self, _: Element) -> None:
        """Stops waiting. If the match has started meanwhile, it is too late."""
        client = self._runner.client
        if client and not (client.room and client.room.started):
            client.leave()
            self._runner.changed()

    def _leave(self, _: Element) -> None:
        self._app.sessions.clear()
        self._app.actions.run("online.open")

    def _play_the_bot(self, _: Element) -> None:
        app = self._app
        app.dialogs.close_all()
        if app.saved.in_progress():
            app.saved.resume()
        else:
            app.launcher.new_match(*app.launcher.chosen)

    def _seat(self, link: RoomLink) -> None:
        """Puts the room's match on the table, in a new session."""
        way_back = partial(self._return_to, link)
        self._session = OnlineSession(link, self._runner, self._drawing, way_back)
        self._app.sessions.begin(self._session)

    def _return_to(self, link: RoomLink) -> None:
        """Goes back to the match, or Home if it has been left or moved to another tab."""
        if not (self._runner.client and self._runner.client.link is link and self.show()):
            self._app.sessions.clear()

    def _update(self) -> None:
        client = self._runner.client
        if self._session and not (client and self._session.link is client.link):
            was_at_table, self._session = self.at_table, None
            if was_at_table:
                self._app.sessions.clear()
        if client:
            self._follow_room(client)
            self._follow_refusal(client)
        self._show_waiting()

    def _follow_room(self, client: OnlineClient) -> None:
        """Shows a match that has just been dealt, and leaves one whose result has been seen."""
        app, link, session = self._app, client.link, self._session
        match = (link.room.match_id, link.room.over) if link and link.room.started else None
        if match and match != self._last_match:
            self._last_match = match
            self._runner.withdraw_notices()
        if link and match and not (session and session.round == link.room.round):
            self._seat(link)
            if not link.room.game.match.hands[0].moves[1:]:
                app.notices.show(words.welcome(link.room), brief=True)
                app.sound.play("win")
        elif session and self.at_table:
            session.update()
        elif session and session.result_seen and session.room.over and self._moved_on():
            self._session = None
            client.leave()
        elif session:
            self._end_review(session)

    def _end_review(self, session: OnlineSession) -> None:
        """Closes a review when the absent friend is back, so that they are not kept waiting."""
        app, waited, other = self._app, session.waits, self._app.sessions.current
        session.watch()
        if waited and not session.waits and other and other.nested:
            app.sessions.begin(session)
            app.notices.show(tr("{name} is back.", name=session.opponent), brief=True)
            app.sound.play("draw")

    def _moved_on(self) -> bool:
        """Whether the player has gone Home or to another match, and is not just reviewing."""
        return not self._app.sessions.current or bool(self._app.saved.session)

    def _follow_refusal(self, client: OnlineClient) -> None:
        """Ends a refused meeting once its dialog is closed, with a notice if it was not seen."""
        refusal = client.meeting and client.meeting.refusal
        if refusal and not self._app.dialogs.is_open("online-wait"):
            if not self._waiting.model.refused:
                self._runner.notify(words.refusal(refusal))
            client.leave()

    def _show_waiting(self) -> None:
        client = self._runner.client
        meeting, link, now = (
            (client.meeting, client.link, client.clock()) if client else (None, None, 0.0)
        )
        if meeting is not self._meeting:
            self._meeting, self._since = meeting, now
        attended = bool(self.at_table or (self._session and self._session.result_seen))
        shown = present(meeting, link, now - self._since, attended, self._runner.webrtc_off)
        friendships = self._runner.friendships
        self._waiting.draw(friends_model.awaiting(friendships, shown) if friendships else shown)

    def _displaced(self) -> None:
        app, was_playing = self._app, self._session or self._meeting
        self._update()
        app.dialogs.close("online-lobby")
        if was_playing:
            text = tr("Online play has moved to another tab.")
            app.notices.show(text, tr("Play here"), lambda: app.actions.run("online.open"))

    async def _talk(self, _: Element) -> None:
        if session := self.at_table:
            dialog = self._app.dom.by_id("online-talk")
            fill(dialog, name=session.opponent, terms=words.welcome(session.room))
            if chosen := await self._app.dialogs.answer("online-talk"):
                session.room.say(int(chosen))
                self._runner.changed()
                self._drawing.show_remark(tr("You"), REMARKS[int(chosen)])

    async def _resign(self, button: Element) -> None:
        dialogs = self._app.dialogs
        dialogs.close("online-talk")
        if not (session := self.at_table):
            return
        if free := session.room.flags.other_version:
            message = phrase("An update has interrupted the match, so it ends void at no cost.")
        elif session.room.terms.offer.entry:
            message = phrase("{name} wins the match, and both entries.")
        else:
            message = phrase("{name} wins the match.")
        text = tr(message, name=session.opponent)
        sure = await dialogs.ask(tr("Resign?"), text, tr("Resign"), tr("Play on"))
        if not (sure and self.at_table is session):
            return
        if free and not session.room.flags.other_version:  # the other page has updated meanwhile
            await self._resign(button)
        else:
            session.room.resign()
            self._runner.changed()

    def _claim(self, _: Element) -> None:
        if session := self.at_table:
            session.room.claim()
            self._runner.changed()

    def _rematch(self, _: Element) -> None:
        if self.at_table and self._runner.client:
            self._runner.client.offer_rematch()
            self._runner.changed()
