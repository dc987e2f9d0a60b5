"""Draws two results of a challenge side by side."""

from collections.abc import Sequence

from gin.duplicate.judging import Parting
from gin.duplicate.standings import Losses, running_record
from gin.profile.contests import Contest
from gin.text import tr
from gin.text.advice import aloud, signed
from gin.web.features.challenge import words
from gin.web.features.challenge.model import Pair
from gin.web.shell.dom import Dom, fill
from gin.web.table.sheet import score_row

_LONGEST_HEADING = 6  # letters, in a column on a phone


def draw_comparison(dom: Dom, pair: Pair, losses: Losses, contests: Sequence[Contest]) -> None:
    one, other = pair
    record = words.record(other.name, *running_record(contests, other)) if one.mine else ""
    if again := ", ".join(words.name_of(entry) for entry in pair if entry.number > 1):
        record = " ".join((tr("Not counted: {names}.", names=again), record))
    box = dom.by_id("challenge-result")
    fill(box, points=words.on_points(pair), play=words.on_play(pair, losses), record=record)
    names = [
        each.name if len(each.name) <= _LONGEST_HEADING else f"{each.name[:4]}…" for each in pair
    ]
    if one.mine:
        names = [tr("You"), other.name if other.name in names else tr("Friend")]
    for index, cell in enumerate(box.querySelectorAll("thead tr + tr th")):
        cell.textContent = names[index % 2]

    def cells(hands: slice) -> list[str]:
        lost = (sum(losses[entry.key][hands]) if entry.key in losses else None for entry in pair)
        return [*(signed(sum(entry.points[hands]), 0) for entry in pair), *map(words.tenths, lost)]

    rows = (score_row(dom, str(n + 1), cells(slice(n, n + 1))) for n in range(len(one.points)))
    dom.by_id("challenge-hands").replaceChildren(*rows)
    dom.by_id("challenge-totals").replaceChildren(score_row(dom, tr("Total"), cells(slice(None))))


def add_parting(dom: Dom, hand: int, pair: Pair, parting: Parting | None) -> None:
    title, text = words.parted(hand, pair, parting)
    item = fill(dom.clone("challenge-parting"), title=title, text=text, heard=aloud(text))
    dom.by_id("challenge-partings").append(item)
