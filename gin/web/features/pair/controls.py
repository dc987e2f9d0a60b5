"""Starts, resumes and saves two players' match, and covers the table between turns."""

from gin.engine.errors import GinError
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.engine.seats import Seat
from gin.engine.shuffle import fresh_code
from gin.profile import daily, pairs
from gin.profile import meta as metas
from gin.profile.matches import AT_TABLE, PAIR
from gin.profile.pairs import PAIR_MATCHES, PairMatch
from gin.profile.players import Names
from gin.store.declarations import memo
from gin.web.app import App
from gin.web.features.pair import model
from gin.web.features.pair.cover import CoverDrawing
from gin.web.features.pair.session import PairSession
from gin.web.play.session_manager import Change
from gin.web.shell.dom import fill
from gin.web.shell.link import Options


class PairControls:
    def __init__(self, app: App) -> None:
        self._app, self._cover = app, CoverDrawing(app)
        self._matches, self._at_table = app.store.collection(PAIR_MATCHES), app.store.open(AT_TABLE)
        self._latest: PairSession | None = None
        app.sessions.observers.append(self._follow)
        app.sessions.clear_observers.append(self._cover.remove)
        self._matches.watch(lambda: app.tasks.spawn(self._catch_up()))
        app.browser.listen(app.dom.document, "visibilitychange", lambda _: self._on_sleep())

    @property
    def session(self) -> PairSession | None:
        return self._latest if self._latest is self._app.sessions.current else None

    def start(self, names: Names, rules: Rules) -> None:
        """Starts a match. It has the deal that the URL asks for, unless that is a daily deal."""
        launcher = self._app.launcher
        code = launcher.link.deal
        if not code or daily.day_dealt({"deal": code}):
            code = fresh_code()
        else:
            launcher.follow(launcher.link._replace(deal=""), Options())
        meta = metas.new_meta(deal=code, players=list(names))
        item = pairs.item_of(meta["id"], names, Record(Match.start(rules).deal_from(code), meta))
        self._matches.add(item)
        self._seat(item)

    def again(self) -> None:
        if session := self.session:
            self.start(session.names, session.match.rules)

    async def resume_after_reload(self) -> None:
        await self._matches.load()  # for the head-to-head record
        await self.resume(self._at_table.value.removeprefix(PAIR))

    async def resume(self, id: str) -> None:
        """Puts a stored match on the table, covered in mid-hand. Shows Home if it has gone."""
        try:
            self._seat(await self._matches.get(id))
        except GinError as error:
            self._app.tasks.report(error)

    async def rename(self, id: str, names: Names) -> None:
        if old := await self._matches.get(id):
            match, meta = pairs.record_of(old)
            record = Record(match, meta | {"players": list(names)})
            self._matches.replace(old, pairs.item_of(id, names, record))
            await self._catch_up()

    def come_back(self, item: PairMatch) -> None:
        self._seat(item)
        self._app.tasks.spawn(self._catch_up())

    def _seat(self, item: PairMatch | None, keep_dialogs: bool = False) -> None:
        app = self._app
        if app.sessions.current and not app.sessions.current.may_pause:
            return
        if not item or not item.body:
            app.sessions.clear()
            return
        self._latest = PairSession(item, pairs.record_of(item), self)
        self._show_head_to_head(self._latest)
        # Clears the URL's options, or a reload would ask for another match.
        app.launcher.follow(app.launcher.link, Options())
        self._at_table.save(PAIR + item.head.id)
        self._cover.remove()
        app.sessions.begin(self._latest, keep_dialogs)

    def save(self, session: PairSession, record: Record) -> bool:
        if self._matches.behind:
            self._app.tasks.spawn(self._catch_up())
            return False
        old, session.item = session.item, pairs.item_of(session.item.head.id, session.names, record)
        self._matches.replace(old, session.item)
        self._show_head_to_head(session)
        if record.match.over:  # the table clears only the order of the player who is seated
            self._app.store.open(memo(session.order_key_of(1 - session.seat))).erase()
        if record.match.hand.result.outcome == "cancelled":  # both will look, and no cover comes
            self._cover.clear_announcements()
        return True

    def lift(self) -> None:
        if (session := self.session) and session.covered and self._cover.ready:
            session.covered = False
            self._cover.remove()
            # Afresh, for this player's order, and to have their cards read out.
            self._app.sessions.begin(session)

    def hide(self) -> None:
        if (session := self.session) and session.view:
            session.covered = True
            self._app.sessions.refresh()

    async def review(self) -> None:
        app, session = self._app, self.session
        if session:
            fill(app.dom.by_id("pair-whose"), first=session.names[0], second=session.names[1])
            if seat := await app.dialogs.answer("pair-whose"):
                session.reviewer = Seat(int(seat))
                app.actions.run("review.open")

    def _on_sleep(self) -> None:
        """Covers the hand, since the other player may be the one who wakes the device."""
        if self._app.dom.document.hidden:
            self.hide()

    def _show_head_to_head(self, session: PairSession) -> None:
        if session.item.head.winner is not None:
            wins = pairs.wins(self._matches.heads.values(), session.names)
            session.remark = model.head_to_head(session.names, wins)

    async def _catch_up(self) -> None:
        """Follows what another tab or a restore has done to the match."""
        if (session := self.session) and not session.match.over:
            mine = session.item
            stored = await self._matches.get(mine.head.id)
            if session is self.session and session.item is mine and stored != mine:
                self._seat(stored, keep_dialogs=True)

    def _follow(self, change: Change) -> None:
        session = self.session
        self._cover.label(session.names if session else ())
        if not session or not session.covered:
            self._cover.remove()
            return
        self._cover.draw(model.cover(session.match.hand, session.names))
        if change.before and change.before is not session.match:
            self._app.sound.play("discard" if session.match.hand.moves else "deal")
