"""The figures, charts and tables for the matches that the filters select."""

from collections.abc import Sequence
from typing import NamedTuple

from gin.profile import statistics
from gin.profile.history import Entry, Result
from gin.profile.statistics import Filter, Margin, Overview, Totals
from gin.text import number, phrase, tr, trn
from gin.web.features.stats.history_model import outcome

Texts = dict[str, str]  # by their `data-text` names


class MarginBar(NamedTuple):
    result: Result
    size: float  # from 0 to 1
    title: str
    helped: bool


class Margins(NamedTuple):
    top: int  # the points that a bar of size 1 stands for
    bars: list[MarginBar]
    heard: str


class Figures(NamedTuple):
    tiles: Texts
    margins: Margins
    by_rules: dict[str, Texts]


class Results(NamedTuple):
    figures: Figures | None
    records: dict[str, str]  # by opponent, such as "3 of 5"; under "" against them all
    rule_sets: set[str]  # that have been played
    any_helped: bool


def present(everything: Overview, entries: Sequence[Entry], wanted: Filter) -> Results:
    """`entries` may be empty until they have been read. Filters and claims need them."""

    def selected(wanted: Filter) -> Overview:
        return everything if wanted == Filter() else Overview.of(statistics.select(entries, wanted))

    anyone = selected(wanted._replace(opponent=""))
    chosen = selected(wanted) if wanted.opponent else anyone
    records = {"": anyone.totals} | anyone.by_opponent
    claims = statistics.select([entry for entry in entries if entry.claimed], wanted)
    return Results(
        _figures(chosen, len(claims)) if chosen.recent else None,
        {name: _of(each.won, each.matches) for name, each in records.items() if each.matches},
        set(everything.by_rules),
        bool(everything.totals.helped),
    )


def _figures(chosen: Overview, claims: int) -> Figures:
    tiles = _tiles(chosen.totals)
    if claims:
        tiles["help"] += " · " + tr("Wins by a claim: {number:,}", number=claims)
    return Figures(tiles, _margins(chosen.recent), _rows(chosen.by_rules))


def _help(totals: Totals) -> str:
    if not totals.helped:
        return tr("All without help")
    text = phrase("With help: {won:,} of {played:,}")
    return tr(text, won=totals.helped_wins, played=totals.helped)


def _of(part: int, whole: int) -> str:
    return tr("{part:,} of {whole:,}", part=part, whole=whole)


def _share(part: int, whole: int) -> str:
    return number(part / whole if whole else 0, ".0%")


def _tiles(totals: Totals) -> Texts:
    return {
        "won": _share(totals.won, totals.matches),
        "won_of": trn(
            "{won:,} of {count:,} match won",
            "{won:,} of {count:,} matches won",
            totals.matches,
            won=totals.won,
        ),
        "help": _help(totals),
        "hands_won": _share(totals.hands_won, totals.hands),
        "hands_of": _of(totals.hands_won, totals.hands),
        "gins": number(totals.gins),
        "gins_of": tr("{share} of hands", share=_share(totals.gins, totals.hands)),
        "undercuts": number(totals.undercuts),
        "against": tr("{undercuts:,} against you", undercuts=totals.undercuts_against),
        "streak": str(totals.streak),
        "best_streak": tr("best {number:,}", number=totals.best_streak),
    }


def _margins(entries: Sequence[Margin]) -> Margins:
    # A match won by resignation may have been behind on points.
    leads = [entry.my_total - entry.their_total for entry in entries]
    sizes = [max(0, n if e.result == "won" else -n) for e, n in zip(entries, leads, strict=True)]
    top = (max(sizes) // 50 + 1) * 50
    bars = [
        MarginBar(e.result, size / top, outcome(e), e.helped)
        for e, size in zip(entries, sizes, strict=True)
    ]
    won = sum(entry.result == "won" for entry in entries)
    heard = tr("Won {won} of the last {played}. History lists each.", won=won, played=len(entries))
    return Margins(top, bars, heard)


def _rows(groups: dict[str, Totals]) -> dict[str, Texts]:
    return {
        name: {
            "matches": number(totals.matches),
            "won": _share(totals.won, totals.matches),
            "hands": number(totals.hands),
            "gins": number(totals.gins),
        }
        for name, totals in groups.items()
    }
