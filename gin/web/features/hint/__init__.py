"""The hint: the best move and the idea behind it, with its cards lit, and the map of the cards."""

from gin.coach.hint import Hint, hint_from
from gin.engine.cards import each, mask_of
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
from gin.web.table.ranking import CardMap
from gin.web.table.ranking_model import reading


class Hints:
    def __init__(self, app: App) -> None:
        self._app, self._dom, self._marks = app, app.dom, Marks(app.table)
        self.why_not, self._card = WhyNot(app, self._marks), app.dom.by_id("hint-card")
        self._map = CardMap(app.dom, app.dom.by_id("map-grid"))
        self._shown: tuple[View, Hint] | None = None
        self._map_card = app.dom.by_id("card-map")
        app.dom.by_id("opponent").after(self._map_card, self._card)  # Escape closes the map first
        app.sessions.observers.append(self._follow)
        app.sessions.clear_observers.append(self._close)
        app.actions.add(
            {
                "hint.ask": self._ask,
                "hint.close": lambda _: self._close(),
                "hint.map": self._open_map,
                "hint.back": self._close_map,
                "hint.why": self._why,
            }
        )

    async def _ask(self, _: Element) -> None:
        app, session = self._app, self._app.sessions.current
        if not session or "hints" not in session.offers or session.phase not in DECIDING:
            return
        view = View.of(session.match, session.seat)
        analyst = (await app.coach.analysis()).analyst
        evaluation = await app.tasks.in_slices(analyst.sketch(view))
        if app.sessions.current is session and session.view == view.hand:
            session.note_help("hint")
            if app.sessions.current is session:  # saving may show that another tab has moved on
                self._show(view, hint_from(view, evaluation))

    def _show(self, view: View, hint: Hint) -> None:
        self._shown, texts = (view, hint), model.texts(hint)
        self._marks.write(self._card, **texts).hidden = False
        self._mark(hint)
        self._app.notices.announce(aloud(tr("Hint: {text}", text=texts["best"] + texts["why"])))

    def _mark(self, hint: Hint) -> None:
        self._clear()
        self._marks.mark_move(hint.best, "★", "best")
        if button := model.starred_button(hint):
            self._marks.mark(self._dom.by_id(button), "★", "best")
        self._marks.light(hint.explanation.named | mask_of([hint.best.card]))

    def _clear(self) -> None:
        self._map_card.hidden = True
        self._marks.clear()

    def _close(self) -> None:
        if self._shown:
            self._shown, focused = None, self._dom.document.activeElement
            if self._card.contains(focused) or self._map_card.contains(focused):
                self._dom.by_id("hint").focus()
            self._card.hidden = True
            self._clear()

    def _open_map(self, _: Element) -> None:
        if self._shown:
            found = self._map.draw(self._shown[1])
            self._clear()
            for card in each(found.risky):
                self._marks.mark_card(card, "!", "blunder")
            self._marks.write(self._map_card, reading=reading(found)).hidden = False
            self._map_card.focus()

    def _close_map(self, _: Element) -> None:
        if self._shown:
            self._mark(self._shown[1])
            self._dom.by_id("hint-map").focus()

    async def _why(self, _: Element) -> None:
        if self._shown:
            await self.why_not.open(self._shown[0], Move("discard", self._app.table.selection.card))

    def _follow(self, change: Change) -> None:
        if self._shown and (change.before is None or change.session.view != self._shown[0].hand):
            self._close()


def mount(app: App) -> Hints:
    return Hints(app)
