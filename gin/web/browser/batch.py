"""Measures and moves all the cards of a table in one call each, through static/batch.js."""

import json
from collections.abc import Sequence

from pyscript import window

from gin.web.browser.protocols import Element


class Batch:
    def __init__(self, table: Element) -> None:
        batch = window.ginSite.batch(table)
        self._measure, self._animate, self._land = batch.measure, batch.animate, batch.land

    def measure(self, selector: str) -> list[tuple[str, float, float, float]]:
        """Returns each element's `data-key`, the x and y of its centre, and its width."""
        return list(json.loads(self._measure(selector)))

    def animate(self, selector: str, animations: Sequence[tuple[int, object, object]]) -> None:
        """Starts animations, each given as an element's index, its keyframes and its timing."""
        self._animate(selector, json.dumps(animations))

    def land(self) -> None:
        """Ends the animations that are running."""
        self._land()
