"""What a page that embeds the game is told when a hand or a match ends. See docs/api.md."""

from gin.engine.integers import Seat
from gin.web.play.session_manager import Change

Message = dict[str, object]


def messages(change: Change) -> list[Message]:
    match, seat, found = change.session.match, change.session.seat, []
    if not (change.hand_ended or change.match_ended) or "result" not in change.session.offers:
        return []
    common = {"source": "gin-rummy", "version": 1, "scores": _by_side(match.standing.scores, seat)}
    if change.hand_ended:
        result = match.hand.result
        hand = {"hand": len(match.hands), "outcome": result.outcome, "points": result.points}
        found.append({**common, **hand, "type": "hand-over", "winner": _side(result.winner, seat)})
    if change.match_ended:
        whole = {
            "hands": len(match.hands),
            "reason": match.ended.reason if match.ended else "target",
            "totals": _by_side(match.standing.totals, seat),
        }
        found.append({**common, **whole, "type": "match-over", "winner": _side(match.winner, seat)})
    return found


def _side(winner: Seat | None, seat: Seat) -> str | None:
    if winner is None:
        return None
    return "player" if winner == seat else "opponent"


def _by_side(values: tuple[int, ...], seat: Seat) -> dict[str, int]:
    return {"player": values[seat], "opponent": values[1 - seat]}
