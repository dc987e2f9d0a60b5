"""A challenge in words: its title and state, the two verdicts, and where the players parted."""

from collections.abc import Sequence

from gin.duplicate.hands import SEAT
from gin.duplicate.judging import Parting, better_player
from gin.duplicate.standings import Losses
from gin.engine.cards import label
from gin.engine.view import HandView
from gin.profile.contests import Contest, ContestEntry, ContestTerms
from gin.text import number, phrase, tr, trn
from gin.text.advice import advice, signed
from gin.text.names import rules_name
from gin.text.review import badge, move_played
from gin.web.table.arrange import arrange

# Each has the sentence about the player, and then that about someone else.
_SCORED = (
    phrase("You scored more: {more} against {less}."),
    phrase("{name} scored more: {more} against {less}."),
)
_PLAYED = (
    phrase("You played better, giving up {less} points against {more}."),
    phrase("{name} played better, giving up {less} points against {more}."),
)


def tenths(points: float | None) -> str:
    return "…" if points is None else number(points, ".1f")


def marked(name: str, entry: ContestEntry) -> str:
    return name if entry.number == 1 else tr("{name} (second try)", name=name)


def name_of(entry: ContestEntry) -> str:
    return marked(tr("You") if entry.mine else entry.name, entry)


def title(contest: Contest) -> str:
    others = dict.fromkeys(entry.name for entry in contest.entries if not entry.mine)
    if contest.terms.event or not others:
        return contest.terms.event or tr("Your challenge")
    return tr("Challenge with {names}", names=", ".join(list(others)[:3]))


def total(entry: ContestEntry) -> str:
    return tr("Your result: {points}", points=signed(sum(entry.points), 0))


def about(terms: ContestTerms, own: ContestEntry | None) -> str:
    hands = trn("{count} hand", "{count} hands", terms.hands)
    return " · ".join(
        filter(None, (terms.season, hands, rules_name(terms.rules), own and total(own)))
    )


def state(contest: Contest) -> str:
    results = contest.results
    if entry := contest.under_way:
        return tr("Hand {number} of {count}", number=len(entry.moves), count=contest.terms.hands)
    if contest.terms.event:
        return trn("{count} result", "{count} results", len(results))
    if not any(entry.mine for entry in results):
        return tr("Your turn to play")
    return tr("Waiting for a result") if all(entry.mine for entry in results) else tr("Finished")


def on_points(pair: Sequence[ContestEntry]) -> str:
    less, more = sorted(pair, key=lambda entry: sum(entry.points))
    totals = {"more": signed(sum(more.points), 0), "less": signed(sum(less.points), 0)}
    if sum(more.points) == sum(less.points):
        return tr("The points are level: {points} each.", points=totals["more"])
    return tr(_SCORED[not more.mine], name=more.name, **totals)


def on_play(pair: Sequence[ContestEntry], losses: Losses) -> str:
    if not all(entry.key in losses for entry in pair):
        return tr("The coach is going through the moves…")
    first, second = (losses[entry.key] for entry in pair)
    less, more = map(tenths, sorted((sum(first), sum(second))))
    if (better := better_player(first, second)) is None:
        close = phrase("Who played better is too close to call: {one} and {other} points given up.")
        return tr(close, one=tenths(sum(first)), other=tenths(sum(second)))
    return tr(_PLAYED[not pair[better].mine], name=pair[better].name, less=less, more=more)


def record(name: str, won: int, lost: int, level: int) -> str:
    text = phrase("Your record against {name}, on points: {won} won, {lost} lost, {level} level.")
    return tr(text, name=name, won=won, lost=lost, level=level) if won + lost + level else ""


def parted(hand: int, pair: Sequence[ContestEntry], parting: Parting | None) -> tuple[str, str]:
    """A heading, and the cards held, what each did with them, and the coach's view of it."""
    if not parting:
        return tr("Hand {number}", number=hand), tr("Every move was the same.")
    at, review = parting.move, parting.hands[0]
    view = HandView.of(review.positions[at], SEAT)
    turn = 1 + sum(event[:2] == (SEAT, "discard") for event in view.events())
    cards = " ".join(label(card) for group in arrange(view.cards, "melds") for card in group.cards)
    lines = [cards]
    for entry, each, verdict in zip(pair, parting.hands, parting.verdicts, strict=True):
        move = move_played(each, at, "" if entry.mine else entry.name, sees_draw=False)
        lines.append(f"{move} · " + badge(verdict).replace(" ", "\u00a0"))
    if all(verdict.grade != "best" for verdict in parting.verdicts):
        lines.append(tr("Best: {move}.", move=advice(view, parting.verdicts[0].best)))
    return tr("Hand {number}, turn {turn}", number=hand, turn=turn), "\n".join(lines)


def listed(entry: ContestEntry) -> str:
    """A result's name and points, which tell it from a namesake's."""
    return f"{marked(entry.name, entry)} · {signed(sum(entry.points), 0)}"
