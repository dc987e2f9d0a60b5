"""What the dialog of a challenge or an event shows, and what it keeps from the player."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from gin.duplicate.links import Parcel
from gin.profile.contests import Contest, ContestEntry
from gin.text import tr

Pair = tuple[ContestEntry, ContestEntry]


class LinkToSend(NamedTuple):
    label: str
    note: str
    parcel: Parcel


class ContestModel(NamedTuple):
    contest: Contest
    own: ContestEntry | None  # the player's result: the one asked for, or else their first
    may_look: bool  # at single hands: the player has finished, or has chosen to look
    pairs: list[Pair]  # that can be compared
    pair: Pair | None
    organising: bool  # the player has made this event, or has been sent results of it
    season: list[Contest]  # the events that are added up with it
    own_part_last: bool  # whoever made the contest has come for its results
    shown: dict[str, object]  # by element id


def present(
    contest: Contest, every: Sequence[Contest], player: str, seen: bool, asked: Set[str]
) -> ContestModel:
    """`seen` says that this device has shown the cards. `asked` has the keys of entries to show."""
    event, playing = bool(contest.terms.event), bool(contest.under_way)
    mine = [entry for entry in contest.results if entry.mine]
    others = len(contest.results) - len(mine)
    own = max(mine, key=lambda entry: entry.key in asked, default=None)
    hosting = contest.organiser or contest.terms.host == (own.player if own else player)
    may_look = bool(own) or (seen and not playing)
    pairs = _pairs(contest, mine) if may_look and not event else []
    pair = max(pairs, key=lambda two: sum(entry.key in asked for entry in two), default=None)
    organising = event and (hosting or others > 0)
    season = _season(contest.terms.season, every) if organising else []
    to_start = not own and not playing
    shown: dict[str, object] = {
        "contest-intro": not own and not organising,
        "contest-naming": own or (event and not playing),
        "contest-start": to_start,
        "contest-marked": to_start and may_look,
        "contest-continue": playing,
        "contest-send": own and not (event and hosting),
        "contest-again": own and not playing,
        "challenge-withheld": to_start and not may_look and not event and others > 1,
        "challenge-result": pair,
        "event-invite": organising,
        "event-print": organising,
        "event-paste": organising,
        "event-yourself": organising and not own,
        "event-standings": organising and contest.results,
        "event-withheld": to_start and not may_look,
        "event-season-table": season[1:],
    }
    last = hosting and bool(event or pair) and not playing
    return ContestModel(contest, own, may_look, pairs, pair, organising, season, last, shown)


def _pairs(contest: Contest, mine: list[ContestEntry]) -> list[Pair]:
    """Each result of the player's, or else of the challenger's, with everyone else's."""
    ones = mine or _hosts(contest)
    return [(one, other) for one in ones for other in contest.results if other not in ones]


def _hosts(contest: Contest) -> list[ContestEntry]:
    return [entry for entry in contest.results if entry.player == contest.terms.host]


def _season(name: str, every: Sequence[Contest]) -> list[Contest]:
    same = (each for each in every if name and each.terms.season.casefold() == name.casefold())
    return [each for each in same if each.results and not each.is_copy]


def own_link(contest: Contest, own: ContestEntry) -> LinkToSend:
    """The player's link. A friend's has the challenger's result too, to compare on any device."""
    terms = contest.terms
    answered = [] if terms.event else _hosts(contest)[:1]
    if own.player == terms.host:
        note = tr("Send it to a friend. They play these hands, and send you their result.")
        return LinkToSend(tr("Challenge link"), note, Parcel(terms, [own]))
    note = tr("Send it to the organiser.")
    if answered:
        note = tr("Send it back to {name}.", name=answered[0].name)
    return LinkToSend(tr("Result link"), note, Parcel(terms, [*answered, own]))


def event_link(contest: Contest) -> LinkToSend:
    note = tr("Each member plays the hands, and sends the organiser a result link.")
    return LinkToSend(tr("Event link"), note, Parcel(contest.terms))
