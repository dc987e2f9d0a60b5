"""Stores what the table shows of a saved match, for the next visit.

It is made from the table's model, and so holds nothing that the player could not see.
"""

import json
import zlib

from gin.engine.cards import NAMES
from gin.profile.matches import MATCH
from gin.store.declarations import memo
from gin.web.app import App
from gin.web.play.session import Session
from gin.web.shell.link import MATCH_KEYS
from gin.web.table.model import TableModel, present
from gin.web.table.play_model import Held, Play, Selection

_REST_SECONDS = 0.6  # after a move, so that neither its frame nor its animation waits
_UNSKETCHED = {"thinking": False, "hands-shown": False}


class Snapshots:
    def __init__(self, app: App) -> None:
        self._app, browser = app, app.browser
        self._due = False
        app.sessions.observers.append(lambda _: self._soon())
        app.preferences.observers.append(self._soon)
        browser.listen(browser.window, "pagehide", lambda _: self._store())
        browser.listen(browser.document, "visibilitychange", lambda _: self._store())

    def _soon(self) -> None:
        if not self._due:
            self._due = True
            self._app.browser.later(_REST_SECONDS, lambda: self._app.tasks.spawn(self._after_tap()))

    async def _after_tap(self) -> None:
        await self._app.tasks.after_tap()
        self._due = False
        self._store()

    def _slot(self) -> str:
        """The key under which the match on the table is stored, just as it stands."""
        for saved in (self._app.saved, self._app.daily):
            if saved.session and not saved.stale and not self._app.store.unsaved:
                return saved.key
        return ""

    def _store(self) -> None:
        app, session, slot = self._app, self._app.sessions.current, self._slot()
        if session and slot:
            value = "" if session.match.over else json.dumps(self._snapshot(session, slot))
            app.store.open(memo(f"snapshot-{slot}")).save(value)

    def _snapshot(self, session: Session, slot: str) -> dict[str, object]:
        app = self._app
        # Any change to these, by whatever tab or backup, puts the snapshot out of date.
        sources = "\n".join(map(app.store.peek, (slot, "settings", session.order_key)))
        leads_here = slot == MATCH.key and not app.launcher.in_url.differs_from(session.record)
        selection = Selection(order=app.table.selection.order)
        model = present(session, selection, app.preferences.current)
        return {
            "version": 1,
            "release": app.browser.site.release,
            "language": app.browser.site.language,
            "order": session.order_key,
            "stamp": zlib.crc32(sources.encode(errors="replace")),
            "link": self._link() if leads_here else {},
            "play": model.play and self._cards(model.play),
            **_texts_and_scores(model),
        }

    def _link(self) -> dict[str, str]:
        query = self._app.browser.address.query()
        return {key: query[key] for key in MATCH_KEYS if key in query}

    def _cards(self, play: Play) -> dict[str, object]:
        hand = self._app.table.hand
        placed = zip(hand.drawn.cards, hand.slots, strict=True)
        return {
            "faces": self._app.preferences.current.faces,
            "room": [hand.box.clientWidth, hand.box.clientHeight],
            "hand": [_held(held) | place._asdict() for held, place in placed],
            "backs": play.opponent.backs,
            "theirs": [NAMES[card] for card in play.opponent.face_up],
            "heard": play.opponent.heard,
            "pile": [NAMES[card] for card in play.pile],
            "discards": play.discards,
        }


def _held(held: Held) -> dict[str, object]:
    marks = [name for name, on in (("melded", held.meld), ("drawn", held.drawn)) if on]
    return {"card": NAMES[held.card], "name": held.name, "marks": marks}


def _texts_and_scores(model: TableModel) -> dict[str, object]:
    sheet = model.sheet
    return {
        "texts": model.texts | {"race-title": sheet.race},
        "shown": model.shown | _UNSKETCHED,
        "offers": sorted(model.offers),
        "character": model.character,
        "bar": model.bar._asdict(),
        "sheet": sheet._asdict(),
    }
