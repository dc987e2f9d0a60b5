"""What the score pad asks, and what has been entered of the line, as values."""

from typing import NamedTuple

from gin.engine import groups
from gin.engine.cards import SPADES, UNKNOWN, VALUES, Card, suit_of
from gin.engine.groups import Pairing
from gin.engine.rules import Rules
from gin.profile.pads import MOST_DEADWOOD, Line, Pad, reads_upcard
from gin.profile.players import Names
from gin.text import tr
from gin.web.features.pad.keypad import is_count
from gin.web.features.pad.sheet_model import hand_number

_BLANK = "–"


class PadKeys(NamedTuple):
    pane: str  # which keys are shown
    title: str
    question: str
    problem: str
    parts: dict[str, tuple[str, str]]  # each one's caption, and what has been entered
    limit: int


def keys(pad: Pad) -> PadKeys:
    line, asking, names = pad.line, pad.asking, pad.names_in(pad.line)
    knocker, other = ("", "") if line.knocker is None else names[:: -1 if line.knocker else 1]
    question = tr("Who knocked?")
    if asking == "players":
        question = tr("Who played this hand?")
    elif asking == "upcard":
        question = tr("The first upcard?")
    elif asking == "own":
        question = tr("{name}’s deadwood?", name=knocker or tr("Knocker"))
    elif asking == "other" and line.own == 0:  # nothing is laid off against gin
        question = tr("{name}’s deadwood?", name=other or tr("Defender"))
    elif asking == "other":
        question = tr("{name}’s deadwood, after layoffs?", name=other or tr("Defender"))
    own = tr("Big gin") if line.big_gin else tr("Gin") if line.own == 0 else _entered(line.own)
    parts = {
        "upcard": (tr("Upcard"), _upcard(pad.rules, line.upcard)),
        "knocker": (tr("Knocker"), knocker or _BLANK),
        "own": (knocker or tr("Deadwood"), own),
        "other": (other or tr("Against"), _entered(line.other)),
    }
    if asking == "players":
        parts = {}
    elif asking and pad.typed:
        parts[asking] = parts[asking][0], f"{pad.typed}_"
    if not reads_upcard(pad.rules):
        parts.pop("upcard", None)
    spelled = asking == "other" or pad.typed is not None
    pane = "digits" if spelled else asking or "over"
    limit = pad.rules.limit(line.upcard)
    wrong = problem(pad.rules, line)
    if pad.typed:
        possible = is_count(pad.typed) and int(pad.typed) <= MOST_DEADWOOD
        explanation = tr("A count is a whole number from 0 to {most}.", most=MOST_DEADWOOD)
        wrong = "" if possible else explanation
    return PadKeys(pane, _title(pad), question, wrong, parts, limit)


def versus(names: Names, pairing: Pairing) -> str:
    return tr("{one} plays {other}", one=names[pairing[0]], other=names[pairing[1]])


def who_plays(pad: Pad) -> str:
    """The line's players, and whoever sits out. Empty for two."""
    if pad.way == "two":
        return ""
    if pad.missing == "players":
        return " · ".join(versus(pad.names, pairing) for pairing in pad.due)
    pairing = pad.pairing(pad.line)
    said = [versus(pad.names, pairing)]
    if pad.way != "partners":
        (third,) = groups.others(pad.way, pairing)
        said.append(tr("{name} sits out", name=pad.names[third]))
    return " · ".join(said)


def _entered(count: int | None) -> str:
    return _BLANK if count is None else str(count)


def _upcard(rules: Rules, card: Card) -> str:
    if card == UNKNOWN:
        return _BLANK
    rank = (str(VALUES[card]) if VALUES[card] > 1 else "A") if rules.upcard_sets_limit else ""
    return f"{rank}♠" if suit_of(card) == SPADES else rank or "♥♦♣"


def _title(pad: Pad) -> str:
    upcard = pad.line.upcard
    if pad.correcting is not None:
        return tr("Correcting hand {number}", number=hand_number(pad, pad.correcting))
    told = [tr("Hand {number}", number=hand_number(pad, len(pad.lines)))]
    if upcard != UNKNOWN or not pad.rules.upcard_sets_limit:
        limit = pad.rules.limit(upcard)
        told.append(tr("Knock limit {limit}", limit=limit) if limit else tr("Gin only"))
    return " · ".join(told + ["×2"] * (pad.rules.multiplier(upcard) > 1))


def problem(rules: Rules, line: Line) -> str:
    """Why the line is impossible. Empty if it is not."""
    part, limit = line.impossible(rules), rules.limit(line.upcard)
    if part == "other":
        return tr("Ten cards cannot count more than {most}.", most=MOST_DEADWOOD)
    if part and limit:
        return tr(
            "{count} is too much to knock: the limit is {limit}.", count=line.own, limit=limit
        )
    return tr("{count} is too much: only gin ends this hand.", count=line.own) if part else ""
