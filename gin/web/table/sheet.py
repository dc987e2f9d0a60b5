"""The score: in the bar, and hand by hand on the score sheet."""

from gin.engine.rules import house_rules
from gin.engine.scoring import standings
from gin.web import dom
from gin.web.session import Session
from gin.web.table import words

_ROWS_THAT_ALWAYS_FIT = 2
_OUTCOMES = {"big-gin": "Big gin", "cancelled": "No score"}


def render_bar(session: Session) -> None:
    match, seat = session.match, session.seat
    mine, theirs = (
        " · ".join(str(game.scores[owner]) for game in match.standing.games)
        for owner in (seat, 1 - seat)
    )
    bar = dom.by_id("scoreboard")
    dom.fill(bar, mine=mine, theirs=theirs, opponent=session.opponent)
    dom.fill(bar, target=match.rules.target, limit=words.terms(match))
    bar.classList.toggle("three-games", match.rules.hollywood)
    in_play = match.hands and not match.over and not match.hand.finished
    for side, owner in ((".mine", seat), (".theirs", 1 - seat)):
        to_move = bool(in_play) and match.hand.table.turn == owner
        bar.querySelector(side).classList.toggle("to-move", to_move)
    dom.show("doubled", match.hands and match.hand.table.multiplier > 1)


def render_sheet(session: Session) -> None:
    match, seat = session.match, session.seat
    results = [hand.result for hand in match.hands if hand.finished]
    rows = []
    for number, (result, before) in enumerate(
        zip(results, standings(match.rules, results), strict=False), 1
    ):
        name = f"{number}. {_OUTCOMES.get(result.outcome, result.outcome.title())}"
        if match.rules.hollywood and result.winner is not None:
            games = [str(index + 1) for index in before.counts_in(result.winner)]
            name += f" (game{'s' * bool(games[1:])} {', '.join(games)})"
        mine, theirs = (result.points if result.winner == s else "" for s in (seat, 1 - seat))
        rows.append(dom.fill(dom.clone("score-row"), name=name, mine=mine, theirs=theirs))
    dom.by_id("sheet-rows").replaceChildren(*rows)
    rules = match.rules.preset.title() + (" with house rules" if house_rules(match.rules) else "")
    scores = match.standing.scores
    dom.fill(
        dom.by_id("sheet"),
        rules=rules,
        opponent=session.opponent,
        my_score=scores[seat],
        their_score=scores[1 - seat],
    )
    if len(rows) > _ROWS_THAT_ALWAYS_FIT:
        dom.by_id("sheet").scrollTop = dom.by_id("sheet").scrollHeight
