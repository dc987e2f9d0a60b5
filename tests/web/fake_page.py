"""The whole page under CPython, driven as a player would. Each step takes milliseconds."""

import asyncio
import json
from types import SimpleNamespace

from gin.engine.record import Record, read_record, write_record
from gin.web import main
from tests.engine.deals import match, rules
from tests.web.fake_browser import Browser, Loop


class File:
    def __init__(self, data, name):
        self._data, self.name, self.size = data, name, len(data)

    def slice(self, start, end):
        return File(self._data[start:end], self.name)

    async def arrayBuffer(self):
        return SimpleNamespace(to_bytes=lambda: self._data)


def position(*moves, house=None, meta=None, **dealt):
    """A saved match in which the player is the non-dealer. Cards are as in tests/engine/deals."""
    usual = {"id": "test", "seat": 0, "level": "intermediate", "deal": "test"}
    return Record(match(*moves, under=rules(**(house or {})), **dealt), usual | (meta or {}))


class Page:
    def __init__(self, saved=None, query="speed=instant", settings=None, prepare=None, **parts):
        """`prepare(browser)` runs before the page starts. Other options are the Browser's."""
        self.loop, self.errors = Loop(), []
        self.loop.set_exception_handler(lambda _, context: self.errors.append(context))
        self.browser = Browser(self.loop, query, **parts)
        self.stored, self.document = self.browser.local.stored, self.browser.document
        if saved:
            self.stored["match"] = write_record(saved)
        if settings:
            self.stored["settings"] = json.dumps(
                {"format": "gin-settings", "version": 1, **settings}
            )
        if prepare:
            prepare(self.browser)
        self.app = self.do(lambda: main.start(self.browser))

    def do(self, action, wait=0.2):
        """Runs `action` in the page, and then lets that many seconds pass."""

        async def run():
            result = action()
            await asyncio.sleep(wait)
            return result

        result = self.loop.run_until_complete(run())
        assert self.errors + self.browser.errors == [], "\n".join(self.browser.errors)
        return result

    def wait(self, seconds):
        self.do(lambda: None, seconds)

    def close(self):
        tasks = asyncio.all_tasks(self.loop)
        for task in tasks:
            task.cancel()
        self.wait(0)
        self.loop.close()

    # Looking

    def find(self, selector):
        assert (element := self.document.querySelector(selector)), f"nothing is {selector}"
        return element

    def shows(self, selector):
        return any(
            each.getClientRects().length for each in self.document.querySelectorAll(selector)
        )

    def text(self, selector):
        return " ".join(self.find(selector).textContent.split())

    def texts(self, selector):
        found = self.document.querySelectorAll(selector)
        return [" ".join(each.textContent.split()) for each in found]

    def buttons(self, within="body"):
        """By name, those that can be seen. With a dialog open, only the topmost one's."""
        top = self.find("#messages").parentElement
        top = top if top.open else self.find(within)
        return {
            each.getAttribute("aria-label") or " ".join(each.textContent.split()): each
            for each in top.querySelectorAll("button")
            if each.getClientRects().length
        }

    def enabled(self, selector):
        return self.find(selector).getAttribute("aria-disabled") != "true"

    phase = property(lambda self: self.document.body.dataset.phase)
    notices = property(lambda self: self.texts("#notices p"))
    heard = property(lambda self: " ".join(self.texts("#announcer p")))
    saved = property(lambda self: read_record(self.stored["match"]))
    moves = property(lambda self: [str(move) for move in self.saved.match.hand.moves])

    @property
    def cards(self):
        return " ".join(each.dataset.card for each in self.find("#hand").children)

    # Doing

    def press(self, name, wait=0.2):
        buttons = self.buttons()
        if name not in buttons:
            listed = self.document.querySelectorAll(".menu .entry button")
            self._open_menu_with(next((each for each in listed if each.textContent == name), None))
            buttons = self.buttons()
        assert name in buttons, f"{name!r} is not among {list(buttons)}"
        self.do(buttons[name].click, wait)

    def _open_menu_with(self, button):
        """On Home, opens whichever of its menus has this button, as a player would."""
        menu = button and button.closest("dialog.menu")
        if menu and self.shows("#landing") and not self.app.dialogs.any_open:
            self.do(self.find(f'#landing [value="{menu.id}"]').click, wait=0)

    def click(self, selector, wait=0.2):
        self._open_menu_with(self.find(selector))
        assert self.find(selector).getClientRects().length, f"{selector} is out of sight"
        self.do(self.find(selector).click, wait)

    def tap(self, card):
        self.click(f'#hand [data-card="{card}"]')

    def key(self, key, **details):
        self.do(lambda: self.document.activeElement.dispatch("keydown", key=key, **details))

    def set(self, selector, value=True):
        """Types into a field, or picks from a list, or ticks a box."""
        field = self.find(selector)
        setattr(field, "checked" if isinstance(value, bool) else "value", value)
        self.do(lambda: [field.dispatch(kind) for kind in ("input", "change")])

    def upload(self, selector, content, name="file.json"):
        file = File(content if isinstance(content, bytes) else content.encode(), name)
        self.find(selector).files = SimpleNamespace(length=1, item=lambda _: file)
        self.do(lambda: self.find(selector).dispatch("change"))
