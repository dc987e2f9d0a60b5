"""Compares any move with the best. It is a dialog, so that no tap in it can play a card."""

from gin.coach.hint import Hint
from gin.engine.moves import Move
from gin.engine.view import View
from gin.text import tr
from gin.text.advice import advice
from gin.text.hint import fact_text, why_not
from gin.web.app import App
from gin.web.shell.dom import fill
from gin.web.table.marks import Marks
from gin.web.table.ranking import Ranking


class WhyNot:
    def __init__(self, app: App, marks: Marks) -> None:
        self._app, self._marks = app, marks
        self._ranking = Ranking(app, marks, app.dom.by_id("why-moves"), "why-move", self._tell)
        app.actions.add({"hint.against": self._ranking.ask})

    async def open(self, view: View, about: Move) -> None:
        analyst = (await self._app.coach.analysis()).analyst
        self._ranking.show(view, await self._app.tasks.in_slices(analyst.sketch(view)), about)
        self._app.dialogs.open("why-not")

    def _tell(self, hint: Hint) -> str:
        best = tr("Best: {move}.", move=advice(hint.hand, hint.best))
        text = f"{best} {why_not(hint)}"
        dom = self._app.dom
        self._marks.write(dom.by_id("why-not"), answer=text)
        figures = [fact_text(fact) for fact in hint.reasons + hint.costs]
        dom.by_id("why-figures").replaceChildren(
            *(fill(dom.clone("figure"), figure=figure) for figure in figures)
        )
        chapter = dom.by_id("why-chapter")
        chapter.hidden, chapter.value = not hint.principle, hint.principle or ""
        dom.by_id("why-answer").scrollTop = 0
        return text
