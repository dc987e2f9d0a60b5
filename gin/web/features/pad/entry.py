"""What each key does. A line goes on the pad as soon as it is whole and possible."""

from typing import Any, NamedTuple, get_args

from gin.engine.seats import Seat
from gin.profile.pads import Line, Pad, Part


class Entry(NamedTuple):
    pad: Pad
    chosen: Part | None = None  # a part that the player has gone back to
    digits: str | None = None  # of a count that is being spelled out

    @property
    def line(self) -> Line:
        return self.pad.entry if self.pad.correcting is None else self.pad.correction

    @property
    def asking(self) -> Part | None:
        """None once the game is over."""
        pad = self.pad
        if pad.correcting is None and pad.standings[-1].winner is not None:
            return None
        return self.chosen or self.line.wanting(pad.rules) or "knocker"

    def put(self, **parts: Any) -> "Entry":
        pad, line, index = self.pad, self.line._replace(**parts), self.pad.correcting
        if line.wanting(pad.rules):
            return Entry(
                pad._replace(entry=line) if index is None else pad._replace(correction=line)
            )
        if index is None:
            return Entry(pad._replace(lines=(*pad.lines, line), entry=Line()))
        return self._corrected(index, line)

    def knocked(self, seat: Seat) -> "Entry":
        return self.put(knocker=seat, cancelled=False)

    def no_score(self) -> "Entry":
        return self.put(**Line(self.line.upcard, cancelled=True)._asdict())

    def own(self, key: str) -> "Entry":
        """The knocker's count in one key: a number, `big` for big gin, or `more`."""
        if key == "more":
            return self._replace(digits="")
        return self.put(own=0 if key == "big" else int(key), big_gin=key == "big")

    def digit(self, key: str) -> "Entry":
        """A digit, `Backspace` or `Enter`. No count has three digits, so a second enters it."""
        digits = self.digits or ""
        if self.asking not in ("own", "other"):
            return self
        if key == "Backspace":
            back: Part = "own" if self.asking == "other" or self.digits == "" else "knocker"
            return self._replace(digits="") if digits else Entry(self.pad, back)
        digits += "" if key == "Enter" else key
        if not digits or (key != "Enter" and len(digits) < 2):
            return self._replace(digits=digits or self.digits)
        return self.own(digits) if self.asking == "own" else self.put(other=int(digits))

    def turn_to(self, name: str) -> "Entry":
        """To a part that has been entered, or else to the one that is wanted next."""
        parts, wanted = get_args(Part), self.line.wanting(self.pad.rules)
        ahead = (
            parts.index(name) > parts.index(wanted or "other") and getattr(self.line, name) is None
        )
        ahead = ahead or (self.line.cancelled and name in ("own", "other"))
        return Entry(self.pad, None if ahead else parts[parts.index(name)])

    def correct(self, index: int) -> "Entry":
        return Entry(self.pad._replace(correcting=index, correction=self.pad.lines[index]))

    def cancel(self) -> "Entry":
        """The hand in play keeps its upcard."""
        pad = self.pad
        if pad.correcting is None:
            return Entry(pad._replace(entry=Line(pad.entry.upcard)))
        return Entry(pad._replace(correcting=None, correction=Line()))

    def struck(self) -> "Entry":
        return self if self.pad.correcting is None else self._corrected(self.pad.correcting)

    def _corrected(self, index: int, *line: Line) -> "Entry":
        lines = self.pad.lines
        return Entry(self.pad._replace(lines=(*lines[:index], *line, *lines[index + 1 :]))).cancel()
