"""Moves the player between waiting and the table, as the desk's state changes."""

from functools import partial

from gin.online.desk import Desk
from gin.online.link import Link
from gin.online.meeting import Host, Meeting
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.online import friends_model, waiting_model, words
from gin.web.features.online.furniture import Furniture
from gin.web.features.online.hub import Hub
from gin.web.features.online.session import OnlineSession
from gin.web.features.online.waiting import WaitingDrawing

_STUDYING = ("review", "practice")  # the looks of a review, and of playing on from one


class Seating:
    def __init__(self, app: App, hub: Hub, furniture: Furniture, waiting: WaitingDrawing) -> None:
        self._app, self._hub, self._furniture, self._waiting = app, hub, furniture, waiting
        self._session: OnlineSession | None = None  # of the desk's room, on the table or not
        self._meeting: Meeting | None = None
        self._since = 0.0  # when that meeting began
        hub.observers.append(self._update)
        hub.displaced_observers.append(self._displaced)
        app.stage.clear_observers.append(lambda: app.browser.later(0, hub.changed))
        app.actions.add(
            {
                "online.show": lambda _: self.show(),
                "online.cancel": self._cancel,
                "online.leave": self._leave,
                "online.bot": self._play_the_bot,
            }
        )

    @property
    def at_table(self) -> OnlineSession | None:
        return self._session if self._session is self._app.stage.session else None

    @property
    def link_is_out(self) -> bool:
        """Whether the player is hosting an invite, other than a call to a friend."""
        desk, circle = self._hub.desk, self._hub.circle
        return bool(desk and circle and isinstance(desk.meeting, Host) and not circle.awaited)

    async def resume(self, play_pressed: bool) -> bool:
        """When the page loads. True if a stored match is on the table."""
        desk = await self._hub.open_desk()
        if not (desk.link and desk.link.room.started):
            return False
        if desk.link.room.over and play_pressed:
            desk.leave()
            return False
        self._seat(desk.link)
        return True

    def show(self) -> bool:
        """Goes to whatever is under way. False if nothing is."""
        desk, dialogs = self._hub.desk, self._app.dialogs
        if desk and desk.link and desk.link.room.started:
            if self._session and self._session.link is desk.link:
                self._app.stage.begin(self._session)
            else:
                self._seat(desk.link)
        elif desk and (desk.meeting or desk.link):
            dialogs.close_all()
            dialogs.open("online-invite" if self.link_is_out else "online-wait")
        else:
            return False
        self._hub.changed()
        return True

    async def may_leave(self, title: str, yes: str, resign: str) -> bool:
        """Asks first, if an invite would be withdrawn (`yes`) or a match resigned (`resign`)."""
        desk, ask = self._hub.desk, self._app.dialogs.ask
        room = desk.room if desk else None
        if room and room.started and not room.over:
            text = tr("You would resign your match against {name}.", name=words.name(room))
            return await ask(title, text, resign, tr("Keep my match"))
        if self.link_is_out and not room:
            text = tr("The invite link that you made would stop working.")
            return await ask(title, text, yes, tr("Keep my invite"))
        return True

    def _cancel(self, _: Element) -> None:
        """Stops waiting. If the match has started meanwhile, it is too late."""
        desk = self._hub.desk
        if desk and not (desk.room and desk.room.started):
            desk.leave()
            self._hub.changed()

    def _leave(self, _: Element) -> None:
        self._app.stage.clear()
        self._app.actions.run("online.open")

    def _play_the_bot(self, _: Element) -> None:
        app = self._app
        app.dialogs.close_all()
        if app.saved.in_progress():
            app.saved.resume()
        else:
            app.launcher.new_match(*app.launcher.chosen)

    def _seat(self, link: Link) -> None:
        way_back = partial(self._return_to, link)
        self._session = OnlineSession(link, self._hub, self._furniture, way_back)
        self._app.stage.begin(self._session)

    def _return_to(self, link: Link) -> None:
        """The room may have been left meanwhile, or taken over by another tab."""
        if not (self._hub.desk and self._hub.desk.link is link and self.show()):
            self._app.stage.clear()

    def _update(self) -> None:
        desk = self._hub.desk
        if self._session and not (desk and self._session.link is desk.link):
            was_at_table, self._session = self.at_table, None
            if was_at_table:
                self._app.stage.clear()
        if desk:
            self._follow_room(desk)
            self._follow_refusal(desk)
        self._show_waiting()

    def _follow_room(self, desk: Desk) -> None:
        app, link, session = self._app, desk.link, self._session
        if link and link.room.started and not (session and session.round == link.room.round):
            self._seat(link)
            if not link.room.game.match.hands[0].moves[1:]:
                app.notices.show(words.welcome(link.room), brief=True)
                app.sound.play("win")
        elif session and self.at_table:
            session.update()
        elif session and session.result_seen and session.room.over and self._moved_on():
            self._session = None
            desk.leave()
        elif session:
            self._end_review(session)

    def _end_review(self, session: OnlineSession) -> None:
        """The friend whom the match has waited for must not be kept waiting in turn."""
        app, waited, other = self._app, session.waits, self._app.stage.session
        session.watch()
        if waited and not session.waits and other and other.look in _STUDYING:
            app.stage.begin(session)
            app.notices.show(tr("{name} is back.", name=session.opponent), brief=True)
            app.sound.play("draw")

    def _moved_on(self) -> bool:
        """Reviewing the match is not leaving it."""
        return not self._app.stage.session or bool(self._app.saved.session)

    def _follow_refusal(self, desk: Desk) -> None:
        """It stays in the waiting dialog until that is closed. If that is shut, it is a notice."""
        if desk.meeting and desk.meeting.refusal and not self._app.dialogs.is_open("online-wait"):
            if not self._waiting.model.refused:
                self._app.notices.show(words.refusal(desk.meeting.refusal))
            desk.leave()

    def _show_waiting(self) -> None:
        desk = self._hub.desk
        meeting, link, now = (desk.meeting, desk.link, desk.clock()) if desk else (None, None, 0.0)
        if meeting is not self._meeting:
            self._meeting, self._since = meeting, now
        attended = bool(self.at_table or (self._session and self._session.result_seen))
        shown = waiting_model.present(meeting, link, now - self._since, attended)
        circle = self._hub.circle
        self._waiting.draw(friends_model.awaiting(circle, shown) if circle else shown)

    def _displaced(self) -> None:
        app, was_playing = self._app, self._session or self._meeting
        self._update()
        app.dialogs.close("online-lobby")
        if was_playing:
            text = tr("Online play has moved to another tab.")
            app.notices.show(text, tr("Play here"), lambda: app.actions.run("online.open"))
