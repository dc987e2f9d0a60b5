"""Finds the JSON documents in a stream of lines, whether each takes one line or many."""

import json
import re
from collections.abc import Iterable, Iterator

from gin.engine.fields import MAX_BYTES, MAX_DEPTH, nesting

_BLANK = " \t\ufeff"
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


def documents(lines: Iterable[str]) -> Iterator[str]:
    """The text of each document, as soon as its last line is read.

    Damaged text is given too, for its reader to refuse. A line that was cut short does not take
    the lines after it along.
    """
    held: list[str] = []  # the lines of an unfinished document
    brackets, size = "", 0  # those still open in it, and its length
    for line in lines:
        if held and _starts_another(line, held[-1], brackets):
            yield from _unfinished(held, size)
            held = []
        if not held:
            brackets, size = _still_open("", line), len(line)
            if brackets and _can_go_on(line):
                held = [line]
            else:
                yield line
            continue
        brackets = _still_open(brackets, line)
        if size <= MAX_BYTES:
            held.append(line)
            size += len(line) + 1
            if size > MAX_BYTES or not brackets:
                yield "\n".join(held)
        if size > MAX_BYTES:
            held = [line]  # it has been refused, so the rest is only skipped
        if not brackets:
            held = []
    if held:
        yield from _unfinished(held, size)


def _still_open(brackets: str, line: str) -> str:
    stack = list(brackets)
    for bracket in re.findall(r"[][{}]", _STRING.sub("", line[:MAX_BYTES])):
        if bracket in "]}":
            del stack[-1:]
        elif len(stack) <= MAX_DEPTH:
            stack.append(bracket)
    return "".join(stack)


def _can_go_on(line: str) -> bool:
    """Whether the line's only fault is that it ends too soon."""
    text = line.strip(_BLANK)
    if len(line) > MAX_BYTES or nesting(text) > MAX_DEPTH:
        return False
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        return error.pos == len(text)
    return False


def _starts_another(line: str, before: str, brackets: str) -> bool:
    """Whether the line opens an object at the margin, where JSON allows no value."""
    end = before.rstrip(_BLANK)[-1:]
    value_is_due = end in "[:" or (end == "," and brackets.endswith("["))
    return line.lstrip("\ufeff").startswith("{") and not value_is_due


def _unfinished(lines: list[str], size: int) -> list[str]:
    """The documents in lines that never closed their brackets.

    A line that was cut where a value was due takes the next document as that value. They are
    parted again here.
    """
    if size > MAX_BYTES:
        return []
    last = lines[-1].lstrip("\ufeff").rstrip(_BLANK)
    if len(lines) > 1 and last[:1] + last[-1:] == "{}" and not _still_open("", last):
        return ["\n".join(lines[:-1]), lines[-1]]
    return ["\n".join(lines)]
