"""The hint: a sentence or two, and on each card and pile the points that it would give up."""

from gin.coach.hint import Hint, hint_from
from gin.engine.moves import Move
from gin.engine.view import View
from gin.text import tr
from gin.text.advice import aloud
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.hint import model
from gin.web.features.hint.why_not import WhyNot
from gin.web.play.session import DECIDING
from gin.web.play.session_manager import Change
from gin.web.table.marks import Marks
from gin.web.table.opinion import CardMap


class Hints:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._marks = app, app.dom, Marks(app.table)
        self.why_not, self._card = WhyNot(app, self._marks), app.dom.by_id("hint-card")
        self._map = CardMap(app.dom, app.dom.by_id("map-grid"))
        self._shown: tuple[View, Hint] | None = None
        app.dom.by_id("opponent").after(self._card)
        app.sessions.observers.append(self._follow)
        app.sessions.clear_observers.append(self._close)
        app.actions.add(
            {
                "hint.ask": self._ask,
                "hint.close": lambda _: self._close(),
                "hint.map": self._open_map,
                "hint.why": self._why,
            }
        )

    async def _ask(self, _: Element) -> None:
        app, session = self._app, self._app.sessions.current
        if not session or "hints" not in session.offers or session.phase not in DECIDING:
            return
        view = View.of(session.match, session.seat)
        analyst = (await app.coach.analysis()).analyst
        evaluation = await app.tasks.in_slices(analyst.evaluate(view))
        if app.sessions.current is session and session.view == view.hand:
            session.note_help("hint")
            if app.sessions.current is session:  # saving may show that another tab has moved on
                self._show(view, hint_from(view, evaluation))

    def _show(self, view: View, hint: Hint) -> None:
        self._shown, texts = (view, hint), model.texts(hint)
        self._marks.write(self._card, **texts).hidden = False
        self._marks.clear()
        for move, text, kind in model.badges(hint):
            self._marks.mark_move(move, text, kind)
        if button := model.starred_button(hint):
            self._marks.mark(self._dom.by_id(button), "★", "best")
        self._app.notices.announce(aloud(tr("Hint: {best}. {why}", **texts)))

    def _close(self) -> None:
        if self._shown:
            self._shown = None
            if self._card.contains(self._dom.document.activeElement):
                self._dom.by_id("hint").focus()
            self._card.hidden = True
            self._marks.clear()

    def _open_map(self, _: Element) -> None:
        if self._shown:
            self._map.draw(self._shown[1])
            self._app.dialogs.open("card-map")

    async def _why(self, _: Element) -> None:
        if self._shown:
            await self.why_not.open(self._shown[0], Move("discard", self._app.table.selection.card))

    def _follow(self, change: Change) -> None:
        if self._shown and (change.before is None or change.session.view != self._shown[0].hand):
            self._close()
