"""Where each card of the hand goes, in a box of a given size."""

from typing import NamedTuple

TALL = 1.4  # a card's height over its width
# In card widths:
_CLOSE, _ROOMY, _APART = 0.42, 0.66, 1.12  # steps: least and most in a group, and between groups
_ABOVE, _BELOW = 0.16, 0.12  # room for a selected card to rise, and for a meld's mark
_ROW = _ABOVE + TALL + _BELOW
# The width of the longest row, by the number of rows: at ease, and closed up for larger cards.
_NEEDED = {1: (6.3, 5.5), 2: (4.1, 3.3)}
_WORTH_IT = 1.08  # how much larger the cards must come out, to close up or to take a second row
_FINGER = 25  # pixels: the narrowest strip of a card that can be tapped


class CardSpot(NamedTuple):
    x: float
    y: float
    width: float  # of the part that is not covered by the next card


def lay_out(
    count: int, breaks: set[int], width: float, height: float
) -> tuple[float, list[CardSpot]]:
    """The card width and the slots. `breaks` holds the index of each card that starts a group.

    The card width does not depend on the cards, so that drawing one does not resize the rest.
    """
    size = {rows: _size(rows, width, height) for rows in (1, 2)}
    cramped = width - size[1] < 10 * _FINGER
    rows = 2 if cramped or size[2] > min(size[1], width / _NEEDED[1][0]) * _WORTH_IT else 1
    card = max(size[rows], 1)
    most = 6 if card > width / _NEEDED[2][0] else 7
    cuts = [0, count] if rows == 1 else [0, _cut(count, breaks, most), count]
    top = height - rows * _ROW * card
    slots = []
    for row in range(rows):
        apart = [index in breaks for index in range(cuts[row] + 1, cuts[row + 1])]
        steps = _steps(apart, width / card - 1, max(_CLOSE, _FINGER / card))
        x, y = (width - (sum(steps) + 1) * card) / 2, top + (row * _ROW + _ABOVE) * card
        for step in (*steps, 1):
            slots.append(CardSpot(x, y, min(step, 1) * card))
            x += step * card
    return card, slots[:count]


def _size(rows: int, width: float, height: float) -> float:
    at_ease, closed_up = (min(width / needed, height / rows / _ROW) for needed in _NEEDED[rows])
    return closed_up if closed_up > at_ease * _WORTH_IT else at_ease


def _cut(count: int, breaks: set[int], most: int) -> int:
    """Returns the index at which the second row starts: between two groups, if they fit."""
    middle = (count + 1) // 2
    fitting = [cut for cut in breaks if max(cut, count - cut) <= most]
    return min(sorted(fitting), key=lambda cut: abs(cut - count / 2), default=middle)


def _steps(apart: list[bool], room: float, least: float) -> list[float]:
    """Returns each card's distance from the last. Groups stay apart while cards are readable."""
    gaps = sum(apart)
    joins = len(apart) - gaps
    close = min(_ROOMY, max(least, (room - gaps * _APART) / max(joins, 1)))
    far = min(_APART, (room - joins * close) / max(gaps, 1))
    return [far if between else close for between in apart]


def index_at(slots: list[CardSpot], x: float, y: float) -> int:
    """The place in the hand that is under a point, or nearest to it."""
    row = max((slot.y for slot in slots if slot.y <= y), default=slots[0].y)
    in_row = [index for index, slot in enumerate(slots) if slot.y == row]
    return max((index for index in in_row if slots[index].x <= x), default=in_row[0])
