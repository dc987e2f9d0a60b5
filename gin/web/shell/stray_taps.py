"""Ignores a stray second tap that lands on a button which the first tap has just put there."""

from math import hypot

SECONDS = 1.2  # until the finger lands again: longer than a tremor or an impatient second tap
PIXELS = 32


class StrayTapGuard:
    def __init__(self) -> None:
        self._landed: float | None = None  # None for a mouse, which does not bounce
        self._last: tuple[object, float, float, float] = (None, -1e9, 0, 0)

    def down(self, time: float, finger: bool = True) -> None:
        self._landed = time if finger else None

    def is_stray(
        self, target: object, costly: bool, time: float, x: float, y: float, double: bool = False
    ) -> bool:
        """Returns whether to ignore a click. Targets are equal if pressing them means the same.

        The second half of a `double` click is ignored on any new target, `costly` or not.
        """
        before, then, was_x, was_y = self._last
        soon = self._landed is not None and self._landed - then < SECONDS
        again = soon and hypot(x - was_x, y - was_y) <= PIXELS
        if target != before and (double or (again and costly)):
            return True
        self._last = target, time, x, y
        return False
