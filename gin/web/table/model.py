"""All that the table shows, as one value. `drawing` turns the difference of two into DOM calls."""

from typing import NamedTuple

from gin.coach.take_back import last_move
from gin.engine.integers import Seat
from gin.engine.match import Match
from gin.engine.view import HandView
from gin.profile import meta as metas
from gin.profile.settings import Settings
from gin.web.play.session import DECIDING, PagePhase, Session, reviewable
from gin.web.table import play_model, result_model, sheet_model, words
from gin.web.table.play_model import Play, Selection
from gin.web.table.result_model import Final, Showdown
from gin.web.table.sheet_model import Sheet


class Bar(NamedTuple):
    mine: str
    theirs: str
    opponent: str
    target: int
    limit: str
    three_games: bool


class TableModel(NamedTuple):
    phase: PagePhase
    offers: frozenset[str]  # what `data-needs` may name
    look: str  # what `data-for` may name
    bar: Bar
    my_turn: bool | None  # None between hands
    sheet: Sheet
    character: str  # the name of the opponent's portrait, if it has one
    play: Play | None
    showdown: Showdown | None
    final: Final | None
    # By element id, those of `play` included:
    texts: dict[str, str]
    shown: dict[str, bool]
    enabled: dict[str, bool]


def present(
    session: Session, selection: Selection, settings: Settings, before: Match | None = None
) -> TableModel:
    """Works out what the table shows. With `before`, that is a hand's last move, not its result."""
    match, seat, opponent = session.match, session.seat, session.opponent
    phase = "waiting" if before else session.phase
    view = HandView.of(match.hand, seat) if before else session.view
    play = play_model.play(session, view, selection, settings) if view else None
    face = metas.level(session.meta) if settings.characters else ""  # a person has no portrait
    showdown = final = None
    if not play and match.hands and match.hand.finished:
        showdown = result_model.showdown(match, seat, opponent, face)
    if not play and match.over:
        final = result_model.final(match, seat, opponent, face, session.remark)
    scored, offers = before or match, session.offers
    sealed = "seal" in offers and bool(metas.deal_code(session.meta))
    may_undo = "take-back" in offers and last_move(match, seat) is not None
    my_turn = view.table.turn == seat if view else None
    at_rest = bool(before or session.busy or session.watching)
    texts = {"table-title": session.title, "showdown-wait": "" if play else session.busy}
    shown = {
        "play-area": bool(play),
        "showdown": not play,
        "hands-shown": bool(showdown),
        "final": bool(final),
        "flourish": bool(final and final.won),
        "thinking": bool(face) and my_turn is False and not at_rest,
        "next-hand": not match.over,
        "doubled": bool(match.hands) and match.hand.table.multiplier > 1,
        "match-seal": sealed,
        "felt-seal": sealed and "result" in offers and not match.hands[0].moves,
        "final-code": sealed,
        "take-back-end": may_undo and phase == "hand-over",
        "review-so-far": bool(view) and not before and reviewable(session.record) > 0,
    }
    enabled = {"next-hand": phase == "hand-over", "hint": phase in DECIDING, "take-back": may_undo}
    model = TableModel(
        phase,
        frozenset(offers),
        session.look,
        bar(scored, seat, opponent),
        my_turn,
        sheet_model.sheet(scored, seat, opponent),
        face,
        play,
        showdown,
        final,
        texts | (play.texts if play else {}),
        shown | (play.shown if play else {}),
        enabled | (play.enabled if play else play_model.moves_enabled(phase)),
    )
    adapted: TableModel = session.adapt_model(model)
    return adapted


def bar(match: Match, seat: Seat, opponent: str) -> Bar:
    rules, games = match.rules, match.standing.games
    tick = "✓" if rules.hollywood else ""  # marks a game that is won while the others go on
    mine, theirs = (
        " · ".join(f"{game.scores[owner]}{tick * (game.winner == owner)}" for game in games)
        for owner in (seat, 1 - seat)
    )
    return Bar(mine, theirs, opponent, rules.target, words.terms(match), rules.hollywood)
