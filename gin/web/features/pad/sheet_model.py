"""What the score pad's sheet shows, and what is said of the result, as values."""

from collections.abc import Sequence
from typing import NamedTuple

from gin.engine import groups
from gin.engine.groups import SIDES, Cutthroat
from gin.engine.match import Match
from gin.engine.rules import Rules
from gin.engine.scoring import Standing
from gin.engine.seats import SEATS
from gin.profile.pads import Line, Pad
from gin.profile.players import Names
from gin.text import phrase, tr
from gin.text.advice import signed
from gin.text.names import rules_name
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
_WAYS = {
    "cutthroat": phrase("Cutthroat"),
    "chouette": phrase("Box and captain"),
    "partners": phrase("Partners"),
}
Sums = list[tuple[str, list[str]]]  # each row's name and cells


class PadRow(NamedTuple):
    line: int  # the index of the one that a tap corrects
    name: str
    note: str
    cells: list[str]  # the first side's in each game, and then the next side's
    state: str  # classes: being corrected, after the end, or half of a partnership's deal


class PadSheet(NamedTuple):
    hands: list[PadRow]
    bonuses: Sums
    foot: Sums  # the totals, and who has won any game that is closed


def rules_and_target(rules: Rules, target: int) -> str:
    return tr("{rules}, to {target}", rules=rules_name(rules), target=target)


def terms(pad: Pad) -> str:
    rules = rules_and_target(pad.rules, pad.match_rules.target)
    return f"{tr(_WAYS[pad.way])} · {rules}" if pad.way in _WAYS else rules


def sides(pad: Pad, between: str = " & ") -> Names:
    """The name of each side that has a score."""
    return tuple(between.join(pad.names[player] for player in side) for side in SIDES[pad.way])


def _subjects(pad: Pad) -> Names:
    """The sides' names for a sentence. A pair is a "Team", so that its verb is singular."""
    both = zip(sides(pad), SIDES[pad.way], strict=True)
    return tuple(tr("Team {names}", names=name) if side[1:] else name for name, side in both)


def score(pad: Pad) -> str:
    return score_line(sides(pad), pad.standings[-1].totals)


def hand_number(pad: Pad, index: int) -> int:
    """Partners play two hands at once, under one number."""
    return (index // 2 if pad.way == "partners" else index) + 1


def sheet(pad: Pad) -> PadSheet:
    *befores, now = pad.standings
    hands = []
    for index, line in enumerate(pad.lines):
        before = befores[index] if index < len(befores) else None
        result, half = line.result(pad.rules), pad.way == "partners"
        side: int | None = result.winner
        if pad.way == "cutthroat" and side is not None:
            side = pad.pairing(line)[side]
        state = "correcting" if index == pad.correcting else "" if before else "spare"
        hands.append(
            PadRow(
                index,
                f"{hand_number(pad, index)}. {tr(OUTCOMES[result.outcome])}",
                counts(pad, line) if before else tr("After the end: not counted"),
                _cells(pad, before, side, f"({result.points})" if half else str(result.points)),
                f"{state} half" if half else state,
            )
        )
        if half and index % 2 and before:
            lead = _net(pad, index)
            cells = _cells(pad, before, int(lead < 0) if lead else None, str(abs(lead)))
            hands.append(PadRow(index, tr("Net") if lead else tr("No score"), "", cells, "net"))
    sums = _sums_for_three(now) if isinstance(now, Cutthroat) else _sums_for_two(pad, now)
    return PadSheet(hands, *sums)


def _net(pad: Pad, index: int) -> int:
    return groups.net([pad.lines[each].result(pad.rules) for each in pad.deal(index)])


def _cells(pad: Pad, before: Standing | Cutthroat | None, side: int | None, text: str) -> list[str]:
    """A row with `text` in each column where this side's win counts."""
    won: Sequence[int] = ()
    if before and side is not None:
        won = [0] if isinstance(before, Cutthroat) else before.counts_in(SEATS[side])
    games = range(3 if pad.rules.hollywood else 1)
    columns = [(owner, game) for owner in range(len(SIDES[pad.way])) for game in games]
    return [text if owner == side and game in won else "" for owner, game in columns]


def _sums_for_two(pad: Pad, now: Standing) -> tuple[Sums, Sums]:
    columns = [(game, seat) for seat in SEATS for game in now.games]
    rows = verdicts.final_sum(Match(pad.rules, now), SEATS[0])
    totals = [str(game.totals[seat]) for game, seat in columns]
    foot = [(tr("Total") if rows[1:] else tr("Score"), totals), *verdicts.games_won(columns)]
    return rows if rows[1:] else [], foot


def _sums_for_three(now: Cutthroat) -> tuple[Sums, Sums]:
    names = {
        "box": tr("Hands won, {bonus} each", bonus=now.rules.box_bonus),
        "extra": tr("Extra boxes, {bonus} each", bonus=now.rules.box_bonus),
        "game": tr("Game bonus"),
    }
    rows = [
        (names[kind], [signed(each, 0) if each else "" for each in points])
        for kind, points in now.bonuses.items()
        if any(points)
    ]
    foot = [(tr("Total") if rows else tr("Score"), [*map(str, now.totals)])]
    return rows and [(tr("Points"), [*map(str, now.scores)]), *rows], foot


def counts(pad: Pad, line: Line) -> str:
    """Both players' deadwood, the knocker's first."""
    names = pad.names_in(line)
    if line.knocker is None:
        return "" if pad.way == "two" else " – ".join(names)
    text = score_line(names[:: -1 if line.knocker else 1], (line.own or 0, line.other or 0))
    return f"{text} ♠×2" if pad.rules.multiplier(line.upcard) > 1 else text


def ending(pad: Pad) -> dict[str, str]:
    now = pad.standings[-1]
    settled = groups.chouette_settlement(now.totals) if pad.way == "chouette" else []
    if isinstance(now, Cutthroat):
        verdict = tr("{name} wins the match", name=pad.names[now.winner or 0])
        note, settled = _note_for_three(pad.names, now), now.settlement
    else:
        verdict, note = outcome(Match(pad.match_rules, now), _subjects(pad))
    gains = settled and score_line(pad.names, [signed(each, 0) for each in settled])
    settlement = tr("Won or lost in all — {gains}", gains=gains) if gains else ""
    return {"verdict": verdict, "totals": score(pad), "settlement": settlement, "note": note}


def _note_for_three(names: Names, now: Cutthroat) -> str:
    closer, target = names[now.closer or 0], now.rules.target
    said = [
        tr(
            "That includes {points} from {name}, who was shut out.",
            points=-owed,
            name=names[player],
        )
        for player, owed in enumerate(now.shutouts)
        if owed and player != now.closer
    ]
    if now.closer != now.winner:
        said.append(
            tr(
                "{name} reached {target} first, but the higher total wins.",
                name=closer,
                target=target,
            )
        )
    return " ".join(said)


def news(pad: Pad, index: int) -> str:
    """What a screen reader hears once a line has been written."""
    line, standings = pad.lines[index], pad.standings
    result = line.result(pad.rules)
    heard = [tr(OUTCOMES[result.outcome])]
    if (winner := result.winner) is not None:
        heard.append(verdicts.award(result, 1 - winner, pad.names_in(line)[winner]))
    before, now, closed = standings[min(index, len(standings) - 1)], standings[-1], ""
    if isinstance(before, Standing) and isinstance(now, Standing):
        closed = verdicts.games_closed(before, now, _subjects(pad))
    return f"{'. '.join([*heard, score(pad)])}. {closed}".strip()
