"""What each key does to a pad. A line is written as soon as it is whole and possible."""

from typing import Any, get_args

from gin.engine import groups
from gin.engine.seats import Seat
from gin.profile.pads import Line, Pad, Part

_MOST_TYPED = 5  # characters: enough to show a mistake, and more than any count has


def enter(pad: Pad, **parts: Any) -> Pad:
    """Sets parts of the line that is being entered or corrected."""
    pad, line, index = _go_to(pad, None), pad.line._replace(**parts), pad.correcting
    if pad.way != "two" and (line.knocker is not None or line.cancelled):
        line = line._replace(players=pad.pairing(line))
    if line.missing(pad.rules):
        return pad._replace(entry=line) if index is None else pad._replace(correction=line)
    if index is None:
        return pad._replace(lines=(*pad.lines, line), entry=Line())
    lines = [*pad.lines[:index], line, *pad.lines[index + 1 :]]
    for other in set(pad.deal(index)) - {index}:
        lines[other] = lines[other]._replace(players=groups.others(pad.way, pad.pairing(line)))
    return cancel(pad._replace(lines=tuple(lines)))


def played_by(pad: Pad, choice: int) -> Pad:
    """Sets the line's players. If the knocker is not one of them, the pad asks again."""
    players, seat = pad.choices[choice], pad.line.knocker
    knocker = None if seat is None else pad.pairing(pad.line)[seat]
    seat = None if knocker not in players else Seat(players.index(knocker))
    return enter(pad, players=players, knocker=seat)


def knocked(pad: Pad, seat: Seat) -> Pad:
    return enter(pad, knocker=seat, cancelled=False)


def no_score(pad: Pad) -> Pad:
    return enter(pad, knocker=None, own=None, other=None, big_gin=False, cancelled=True)


def knocker_count(pad: Pad, key: str) -> Pad:
    """The knocker's count in one key: a number, `big` for big gin, or `more` to type it."""
    if key == "more":
        return pad._replace(typed="")
    return enter(pad, own=0 if key == "big" else int(key), big_gin=key == "big")


def is_count(typed: str) -> bool:
    return typed.isdecimal() and len(typed) < _MOST_TYPED


def type_key(pad: Pad, key: str) -> Pad:
    """A character, `Backspace` or `Enter`. Only `Enter` takes the count, so none is cut short."""
    typed = pad.typed or ""
    if pad.asking not in ("own", "other"):
        return pad
    if key == "Backspace":
        back: Part = "own" if pad.asking == "other" or pad.typed == "" else "knocker"
        return pad._replace(typed=typed[:-1]) if typed else _go_to(pad, back)
    if key != "Enter":
        return pad._replace(typed=(typed + key)[:_MOST_TYPED])
    if not is_count(typed):
        return pad
    return knocker_count(pad, typed) if pad.asking == "own" else enter(pad, other=int(typed))


def choose_part(pad: Pad, name: str) -> Pad:
    """Goes back to a part that has been entered, or else on to the one that is wanted next."""
    parts, line = get_args(Part), pad.line
    index, wanted = parts.index(name), parts.index(pad.missing or "other")
    ahead = index > wanted and getattr(line, name) is None
    needless = line.cancelled and name in ("own", "other")
    return _go_to(pad, None if ahead or needless else parts[index])


def correct(pad: Pad, index: int) -> Pad:
    return _go_to(pad, None)._replace(correcting=index, correction=pad.lines[index])


def cancel(pad: Pad) -> Pad:
    """Drops the correction, or else what has been entered of the next hand but its upcard."""
    pad = _go_to(pad, None)
    if pad.correcting is None:
        return pad._replace(entry=Line(pad.entry.upcard))
    return pad._replace(correcting=None, correction=Line())


def delete_line(pad: Pad) -> Pad:
    """Deletes the line that is being corrected, and for partners the other of its deal."""
    if pad.correcting is None:
        return pad
    deal = pad.deal(pad.correcting)
    return cancel(pad._replace(lines=pad.lines[: deal.start] + pad.lines[deal.stop :]))


def _go_to(pad: Pad, part: Part | None) -> Pad:
    return pad._replace(chosen=part, typed=None)
