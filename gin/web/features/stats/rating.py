"""Draws the Rating page, and opens its examples. It is redrawn as grades come in."""

from collections.abc import Sequence

from gin.profile.grades import Kind
from gin.profile.history import Entry
from gin.text.leaks import leak_principles
from gin.text.principles import principle_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.stats.rating_model import LeakExample, LeakRow, ScaleMark, present
from gin.web.shell.dom import fill, find


class RatingPage:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        # A leak's row is kept, since it may be open or have the focus.
        self._rows: dict[Kind, Element] = {}
        self._drawn: dict[Kind, LeakRow] = {}

    def draw(self, entries: Sequence[Entry]) -> bool:
        """Draws the page, and returns whether any match is still to be graded."""
        dom, page = self._dom, present(entries, self._app.browser.day)
        dom.set_text("rating-waiting", page.waiting)
        dom.show("rating-none", not page.headline)
        dom.show("rating-headline", page.headline)
        fill(dom.by_id("rating-headline"), **page.headline)
        dom.by_id("rating-ladder").replaceChildren(*map(self._mark, page.ladder))
        dom.show("leaks", page.leaks)
        self._draw_leaks(page.leaks)
        dom.show("rating-chart", page.chart)
        if page.chart:
            line = " ".join(f"{x:.1f},{y:.1f}" for x, y in page.chart.points)
            figure = fill(dom.by_id("rating-chart"), **page.chart.texts)
            find(figure, "polyline").setAttribute("points", line)
        return bool(page.waiting)

    async def show_example(self, button: Element) -> None:
        record = await self._app.history.record(button.dataset.match)
        await (await self._app.screen("review")).open_record(record)
        self._app.actions.run("review.moment", button)

    def _mark(self, mark: ScaleMark) -> Element:
        row = fill(self._dom.clone("rating-rung"), name=mark.name, value=mark.value)
        row.classList.toggle("you", not mark.level)
        if mark.level:
            find(row, "img").src = self._app.bundles.url(f"static/characters/{mark.level}.svg")
        find(row, "svg" if mark.level else "img").remove()
        row.setAttribute("style", f"--at:{mark.at}%;--low:{mark.low}%;--high:{mark.high}%")
        return row

    def _draw_leaks(self, leaks: list[LeakRow]) -> None:
        for leak in leaks:
            if leak.kind not in self._rows:
                self._rows[leak.kind] = self._new_row(leak.kind)
            row, old = fill(self._rows[leak.kind], **leak.texts), self._drawn.get(leak.kind)
            row.dataset.trend = leak.direction
            row.style.setProperty("--size", f"{leak.size:.0%}")
            if not old or old.examples != leak.examples:
                find(row, "ul").replaceChildren(*map(self._example, leak.examples))
        if leaks and not self._drawn:
            find(self._rows[leaks[0].kind], "details").open = True
        if [leak.kind for leak in leaks] != list(self._drawn):
            focused, listed = self._dom.document.activeElement, self._dom.by_id("leak-list")
            listed.replaceChildren(*(self._rows[leak.kind] for leak in leaks))
            if listed.contains(focused):
                focused.focus(preventScroll=True)
        self._drawn = {leak.kind: leak for leak in leaks}

    def _new_row(self, kind: Kind) -> Element:
        row = self._dom.clone("leak-row")
        find(row, ".practise").dataset.kind = kind
        for principle in leak_principles(kind):
            link = self._dom.clone("leak-chapter")
            link.value, link.textContent = principle, principle_name(principle)
            find(row, ".chapters").append(link)
        return row

    def _example(self, example: LeakExample) -> Element:
        item = fill(self._dom.clone("leak-example"), where=example.where, detail=example.detail)
        button = find(item, "button")
        button.value, button.dataset.match = example.place, example.match_id
        return item
