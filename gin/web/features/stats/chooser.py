"""Asks which match to import from a file that holds many, such as the arena's."""

from gin.bots.thinking import Thinking
from gin.engine.errors import GinError
from gin.engine.record import read_record
from gin.profile.history import entry_of
from gin.text import tr
from gin.text.errors import sentence
from gin.text.names import opponent_name
from gin.web.app import App
from gin.web.features.stats.history_model import outcome
from gin.web.shell.dom import fill, find

_PAGE = 8  # each is replayed for its score


class Chooser:
    def __init__(self, app: App) -> None:
        self._app, self._dom = app, app.dom
        self._texts: list[str] = []
        self._start = 0

    async def choose(self, texts: list[str]) -> str:
        """Asks for one of these records, and returns it, or "" if the player cancels."""
        self._texts, self._start = texts, 0
        await self._draw()
        answer = await self._app.dialogs.answer("chooser")
        self._texts = []
        return texts[int(answer)] if answer else ""

    async def turn(self, pages: int) -> None:
        if 0 <= self._start + pages * _PAGE < len(self._texts):
            self._start += pages * _PAGE
            await self._draw()

    async def _draw(self) -> None:
        dom, start, total = self._dom, self._start, len(self._texts)
        lines = await self._app.tasks.in_slices(_lines(self._texts[start : start + _PAGE]))
        if start != self._start:
            return
        rows, end = [], start + len(lines)
        for index, (result, details) in enumerate(lines, start):
            row = fill(dom.clone("chooser-row"), number=index + 1, result=result, details=details)
            find(row, "button").value = str(index)
            rows.append(row)
        dom.by_id("chooser-list").replaceChildren(*rows)
        place = tr("{first:,}–{last:,} of {total:,}", first=start + 1, last=end, total=total)
        dom.set_text("chooser-place", place)
        dom.show("chooser-pages", total > _PAGE)
        dom.enable("chooser-previous", start)
        dom.enable("chooser-next", end < total)


def _lines(texts: list[str]) -> Thinking[list[tuple[str, str]]]:
    lines = []
    for text in texts:
        yield
        try:
            record = read_record(text)
        except GinError as error:
            lines.append((tr("Cannot be read"), sentence(error)))
            continue
        result = outcome(entry_of("", record)) if record.match.over else tr("Unfinished")
        lines.append((result, tr("against {name}", name=opponent_name(record.meta))))
    return lines
