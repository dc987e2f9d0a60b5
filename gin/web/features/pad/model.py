"""What the score pad shows, as values."""

from typing import NamedTuple

from gin.engine.cards import SPADES, UNKNOWN, VALUES, Card, suit_of
from gin.engine.match import Match
from gin.engine.rules import Rules
from gin.engine.seats import SEATS
from gin.profile.pads import MOST_DEADWOOD, Line, Pad, reads_upcard
from gin.text import phrase, tr
from gin.text.names import rules_name
from gin.web.features.pad.keypad import is_count
from gin.web.table import verdicts
from gin.web.table.players import outcome, score_line

OUTCOMES = {
    "knock": phrase("Knock"),
    "undercut": phrase("Undercut"),
    "gin": phrase("Gin"),
    "big-gin": phrase("Big gin"),
    "tie": phrase("Tie"),
    "cancelled": phrase("No score"),
}
_BLANK = "–"


class PadRow(NamedTuple):
    name: str
    note: str
    cells: list[str]  # the first player's in each game, and then the second's
    state: str  # a class: the line is being corrected, or comes after the end


class PadSheet(NamedTuple):
    hands: list[PadRow]
    bonuses: list[tuple[str, list[str]]]
    foot: list[tuple[str, list[str]]]  # the totals, and who has won any game that is closed


class PadKeys(NamedTuple):
    pane: str  # which keys are shown
    title: str
    question: str
    problem: str
    parts: dict[str, tuple[str, str]]  # each one's caption, and what has been entered
    limit: int


def terms(rules: Rules) -> str:
    return tr("{rules}, to {target}", rules=rules_name(rules), target=rules.target)


def sheet(pad: Pad) -> PadSheet:
    *befores, now = pad.standings
    columns = [(seat, game) for seat in SEATS for game in range(len(now.games))]
    hands = []
    for index, line in enumerate(pad.lines):
        result, counts = line.result(pad.rules), index < len(befores)
        winner = result.winner if counts else None
        won = [] if winner is None else [(winner, n) for n in befores[index].counts_in(winner)]
        hands.append(
            PadRow(
                f"{index + 1}. {tr(OUTCOMES[result.outcome])}",
                _counts(pad, line) if counts else tr("After the end: not counted"),
                [str(result.points) if column in won else "" for column in columns],
                "correcting" if index == pad.correcting else "" if counts else "spare",
            )
        )
    rows = verdicts.final_sum(Match(pad.rules, now), SEATS[0])
    totals = [str(now.games[game].totals[seat]) for seat, game in columns]
    foot = [(tr("Total") if rows[1:] else tr("Score"), totals)]
    foot += verdicts.games_won([(now.games[game], seat) for seat, game in columns])
    return PadSheet(hands, rows if rows[1:] else [], foot)


def _counts(pad: Pad, line: Line) -> str:
    """Both players' deadwood, the knocker's first."""
    if line.knocker is None:
        return ""
    names = pad.names[line.knocker], pad.names[1 - line.knocker]
    counts = score_line(names, (line.own or 0, line.other or 0))
    return f"{counts} ♠×2" if pad.rules.multiplier(line.upcard) > 1 else counts


def keys(pad: Pad) -> PadKeys:
    line, asking = pad.line, pad.asking
    knocker, other = ("", "") if line.knocker is None else pad.names[:: -1 if line.knocker else 1]
    question = tr("Who knocked?")
    if asking == "upcard":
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
    if asking and pad.typed:
        parts[asking] = parts[asking][0], f"{pad.typed}_"
    if not reads_upcard(pad.rules):
        del parts["upcard"]
    spelled = asking == "other" or pad.typed is not None
    pane = "digits" if spelled else asking or "over"
    limit = pad.rules.limit(line.upcard)
    wrong = problem(pad.rules, line)
    if pad.typed:
        possible = is_count(pad.typed) and int(pad.typed) <= MOST_DEADWOOD
        explanation = tr("A count is a whole number from 0 to {most}.", most=MOST_DEADWOOD)
        wrong = "" if possible else explanation
    return PadKeys(pane, _title(pad), question, wrong, parts, limit)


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
        return tr("Correcting hand {number}", number=pad.correcting + 1)
    told = [tr("Hand {number}", number=len(pad.lines) + 1)]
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


def ending(pad: Pad) -> dict[str, str]:
    now = pad.standings[-1]
    verdict, note = outcome(Match(pad.rules, now), pad.names)
    return {"verdict": verdict, "totals": score_line(pad.names, now.totals), "note": note}


def news(pad: Pad, index: int) -> str:
    """What a screen reader hears once a line has been written."""
    result, standings = pad.lines[index].result(pad.rules), pad.standings
    heard = [tr(OUTCOMES[result.outcome])]
    if (winner := result.winner) is not None:
        heard.append(verdicts.award(result, 1 - winner, pad.names[winner]))
    before = standings[min(index, len(standings) - 1)]
    closed = verdicts.games_closed(before, standings[-1], pad.names)
    return f"{'. '.join([*heard, score_line(pad.names, standings[-1].totals)])}. {closed}".strip()
