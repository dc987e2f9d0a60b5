"""Brings two players' match to the table, and hands the device from one to the other."""

from gin.engine.errors import GinError
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.engine.seats import Seat
from gin.engine.shuffle import fresh_code
from gin.profile import daily, pairs
from gin.profile import meta as metas
from gin.profile.pairs import Entry
from gin.profile.players import Names
from gin.web.app import App
from gin.web.features.pair import model
from gin.web.features.pair.cover import CoverDrawing
from gin.web.features.pair.session import PairSession
from gin.web.features.pair.store import Store
from gin.web.play.stage import Change
from gin.web.shell.dom import fill
from gin.web.shell.link import Options
from gin.web.shell.storage.saves import AT_TABLE_KEY, PAIR


class Seating:
    def __init__(self, app: App, store: Store) -> None:
        self._app, self._store, self._cover = app, store, CoverDrawing(app)
        self._latest: PairSession | None = None
        app.stage.observers.append(self._follow)
        app.stage.clear_observers.append(self._cover.remove)
        app.local.watch(pairs.KEY, self._catch_up)
        app.browser.listen(app.dom.document, "visibilitychange", lambda _: self._on_sleep())

    @property
    def session(self) -> PairSession | None:
        return self._latest if self._latest is self._app.stage.session else None

    def start(self, names: Names, rules: Rules) -> None:
        """With the deal that the page's link asks for, unless that would give away a daily one."""
        launcher = self._app.launcher
        code = launcher.link.deal
        if not code or daily.day_dealt({"deal": code}):
            code = fresh_code()
        else:
            launcher.follow(launcher.link._replace(deal=""), Options())
        meta = metas.new_meta(deal=code, players=list(names))
        entry = Entry.of(meta["id"], names, Record(Match.start(rules).deal_from(code), meta))
        self._store.save(entry)
        self.resume(entry.id)

    def again(self) -> None:
        if session := self.session:
            self.start(session.names, session.match.rules)

    def resume_if_left(self) -> bool:
        return self.resume((self._app.local.read(AT_TABLE_KEY) or "").removeprefix(PAIR))

    def resume(self, name: str, keep_dialogs: bool = False) -> bool:
        """Behind the cover, if a hand is in play. Home is shown if the match has gone."""
        app, entry = self._app, self._store.find(name)
        if app.stage.session and not app.stage.session.may_pause:
            return False
        if not entry or not entry.record:
            app.stage.clear()
            return False
        try:
            self._latest = PairSession(entry, entry.opened(), self)
        except GinError as error:
            app.tasks.report(error)
            return False
        self._remark(self._latest)
        app.launcher.follow(
            app.launcher.link, Options()
        )  # a reload is not to ask for another match
        app.local.write(AT_TABLE_KEY, PAIR + name)
        self._cover.remove()
        app.stage.begin(self._latest, keep_dialogs)
        return True

    def keep(self, session: PairSession, record: Record) -> bool:
        if self._catch_up():
            return False
        session.entry = Entry.of(session.entry.id, session.names, record)
        self._store.save(session.entry)
        self._remark(session)
        if record.match.hand.result.outcome == "cancelled":  # both will look, and no cover comes
            self._cover.unsay()
        return True

    def lift(self) -> None:
        if (session := self.session) and session.covered and self._cover.ready:
            session.covered = False
            self._cover.remove()
            self._app.stage.begin(session)  # afresh: this player's order, and their cards read out

    def hide(self) -> None:
        if (session := self.session) and session.view:
            session.covered = True
            self._app.stage.refresh()

    async def review(self) -> None:
        app, session = self._app, self.session
        if session:
            fill(app.dom.by_id("pair-whose"), first=session.names[0], second=session.names[1])
            if seat := await app.dialogs.answer("pair-whose"):
                session.reviewer = Seat(int(seat))
                app.actions.run("review.open")

    def _on_sleep(self) -> None:
        """Whoever wakes the device may not be the one who put it down."""
        if self._app.dom.document.hidden:
            self.hide()

    def _remark(self, session: PairSession) -> None:
        if session.entry.winner is not None:
            wins = pairs.wins(self._store.finished, session.names)
            session.remark = model.head_to_head(session.names, wins)

    def _catch_up(self) -> bool:
        """Follows what another tab has done to the match, and returns whether it had."""
        session = self.session
        if not session or session.match.over or not self._store.moved_on(session.entry):
            return False
        self.resume(session.entry.id, keep_dialogs=True)
        return True

    def _follow(self, change: Change) -> None:
        session = self.session
        self._cover.label(session.names if session else ())
        if not session or not session.covered:
            self._cover.remove()
            return
        self._cover.draw(model.cover(session.match.hand, session.names))
        if change.before and change.before is not session.match:
            self._app.sound.play("discard" if session.match.hand.moves else "deal")
