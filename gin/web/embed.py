"""Tells a page that embeds the game how a hand or a match ended. See docs/embedding.md."""

import json

from js import JSON, ginSite

from gin.engine.match import Match


def hand_ended(match: Match, seat: int) -> None:
    result = match.hand.result
    _post(
        "hand-over",
        hand=len(match.hands),
        outcome=result.outcome,
        winner=_side(result.winner, seat),
        points=result.points,
        scores=_by_side(match.standing.scores, seat),
    )


def match_ended(match: Match, seat: int) -> None:
    _post(
        "match-over",
        hands=len(match.hands),
        reason=match.ended.reason if match.ended else "target",
        winner=_side(match.winner, seat),
        scores=_by_side(match.standing.scores, seat),
        totals=_by_side(match.standing.totals, seat),
    )


def _side(winner: int | None, seat: int) -> str | None:
    if winner is None:
        return None
    return "player" if winner == seat else "opponent"


def _by_side(values: tuple[int, ...], seat: int) -> dict[str, int]:
    return {"player": values[seat], "opponent": values[1 - seat]}


def _post(kind: str, **fields: object) -> None:
    message = {"source": "gin-rummy", "version": 1, "type": kind, **fields}
    ginSite.tellHost(JSON.parse(json.dumps(message)))
