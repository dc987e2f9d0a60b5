"""The compiled players by name, and how each is set up before a hand."""

from typing import Any, Literal, NamedTuple

from gin.bots import position as at
from gin.bots.master import search
from gin.bots.master.stakes import Stakes, for_match, for_points
from gin.bots.reading import hand_rules
from gin.bots.thinking import finish
from gin.engine.cards import Card
from gin.engine.rules import Rules
from gin.engine.scoring import Standing
from gin.engine.seats import Seat
from tools.training.compiler import unchecked
from tools.training.players import (
    ANY,
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    NETWORK,
    PATIENT,
    SIMPLE,
    Player,
    Style,
)

_NOT_PLAYED = ("eleven_cards", "fiftieth_card", "gin_boxes", "undercut_boxes")


class Entrant(NamedTuple):
    style: Style
    # What it makes of its opponent: their earlier hands, nothing, or that they are strong.
    opponent: Literal["remembered", "unknown", "strong"] = "remembered"
    plays_the_score: bool = True


ENTRANTS = {
    "master": Entrant(Style()),
    "expert": Entrant(Style(EXPERT), "unknown", plays_the_score=False),
    "intermediate": Entrant(Style(INTERMEDIATE)),
    "beginner": Entrant(Style(BEGINNER)),
    "simple": Entrant(Style(SIMPLE)),
    "patient": Entrant(Style(PATIENT)),
    "judge": Entrant(Style(), "strong"),
    # Master's own skill in the service of one simple style.
    "always-knock": Entrant(Style(must_knock=ANY)),
    "only-gin": Entrant(Style(may_knock=0)),
    "never-take": Entrant(Style(takes=False)),
    # Master with one idea taken out.
    "no-style": Entrant(Style(), "unknown"),
    "no-score": Entrant(Style(), plays_the_score=False),
    "no-look-ahead": Entrant(Style(close_call=0)),
}


def _tell(player: Player, stakes: Stakes) -> None:
    player.m.worth[:], player.m.terms[:] = stakes


def _fresh_worth(player: Player, habits: Any, strong: bool) -> int:
    player.p[at.HANDS : at.THIS_HAND] = habits
    _tell(player, for_points(player.p, strong))
    return int(unchecked(search.rate_fresh_deal)(player.p, player.m))


def check_rules(rules: Rules) -> None:
    """Refuses the rules that `game.play_hand` and the compiled master do not play."""
    if unknown := [key for key in _NOT_PLAYED if getattr(rules, key)]:
        raise ValueError(f"the trainer does not play {', '.join(unknown)}")


def prepare(
    entrant: Entrant,
    player: Player,
    rules: Rules,
    upcard: Card,
    standing: Standing,
    seat: Seat,
    habits: Any,
) -> None:
    """Sets a player up for a hand. `habits` are the counts of the opponent's earlier hands."""
    check_rules(rules)
    p, strong = player.p, entrant.opponent == "strong"
    habits = habits if entrant.opponent == "remembered" else 0
    p[: at.HANDS] = hand_rules(rules, upcard)
    if entrant.style.kind != NETWORK or not entrant.plays_the_score:
        _tell(player, for_points(p, strong))
    else:
        edge = None
        if not strong:
            edge = _fresh_worth(player, habits, False) - _fresh_worth(player, 0, True)
        _tell(player, finish(for_match(p, rules, standing, seat, edge)))
    p[at.HANDS : at.THIS_HAND] = habits
