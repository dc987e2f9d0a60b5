"""Draws a round robin's table, and its matches round by round."""

from collections.abc import Mapping

from gin.engine.groups import Pairing
from gin.profile.pads import Pad
from gin.profile.round_robins import RoundRobin
from gin.text import tr, trn
from gin.text.advice import signed
from gin.web.browser.protocols import Element
from gin.web.features.pad.model import versus
from gin.web.features.pad.sheet_model import rules_and_target
from gin.web.shell.dom import Dom, fill, find
from gin.web.table.players import score_line


def title(robin: RoundRobin) -> str:
    return trn("Round robin of {count} player", "Round robin of {count} players", len(robin.names))


def unfinished(robin: RoundRobin, pads: Mapping[str, Pad]) -> list[str]:
    """The ids of the matches that are still to finish, in the order of the rounds."""
    return [id for id in robin.matches if id not in pads or not pads[id].over]


def draw(dom: Dom, robin: RoundRobin, pads: Mapping[str, Pad]) -> None:
    names, table, to_play = robin.names, robin.table(pads), unfinished(robin, pads)
    dom.set_text("pad-terms", rules_and_target(robin.rules, robin.rules.target))
    rows = []
    for place, player, played, won, margin in table:
        row = fill(dom.clone("pad-placing"), name=names[player], won=f"{won}/{played}")
        rows.append(fill(row, place=place if table[0].won else "", margin=signed(margin, 0)))
    dom.by_id("pad-placings").replaceChildren(*rows)
    status = ""
    rounds = []
    for number, (pairings, bye) in enumerate(robin.rounds, 1):
        rest = "" if bye is None else tr("{name} sits out", name=names[bye])
        section = fill(dom.clone("pad-round"), name=tr("Round {number}", number=number), bye=rest)
        find(section, "ul").append(*(_match(dom, robin, each, pads) for each in pairings))
        rounds.append(section)
        due = [versus(names, each) for each in pairings if robin.pad_id(each) in to_play]
        if due and not status:
            status = tr(
                "To play in round {number}: {matches}", number=number, matches=" · ".join(due)
            )
    dom.by_id("pad-rounds").replaceChildren(*rounds)
    first = [names[each.player] for each in table if each.place == 1]
    fill(dom.by_id("pad-robin"), title=title(robin))
    dom.set_text("pad-robin-status", status or tr("First place: {names}", names=", ".join(first)))


def _match(dom: Dom, robin: RoundRobin, pairing: Pairing, pads: Mapping[str, Pad]) -> Element:
    id, names = robin.pad_id(pairing), tuple(robin.names[player] for player in pairing)
    score, note = versus(robin.names, pairing), ""
    if id in pads and pads[id].lines:
        now = pads[id].standings[-1]
        score, note = score_line(names, now.totals), tr("Unfinished")
        if now.winner is not None:
            note = tr("Won by {name}", name=names[now.winner])
    row = fill(dom.clone("pad-match"), score=score, note=note)
    find(row, "button").value = pads[id].id if id in pads else id
    return row
