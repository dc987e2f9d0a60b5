"""The inputs that both networks share: the rules, the opponent's play, and their style."""

from gin.bots import position as at
from gin.bots.master import inputs as slot
from gin.bots.master.memory import MAX_BONUS, SCALE, STRONG
from gin.bots.master.network import ONE
from gin.bots.position import FlatPosition
from gin.bots.shapes import completers, in_runs, loose_cards, points, set_ranks, ways
from gin.engine.cards import VALUES
from gin.engine.melds import ACES


def _share(count: int, among: int) -> int:
    """A rate, shrunk towards zero while there is little to go on."""
    return ONE * count // (among + 1)


def describe_style(p: FlatPosition, x: list[int]) -> None:
    hands, showdowns, knocks = p[at.HANDS], p[at.SHOWDOWNS], p[at.KNOCKS]
    x[slot.ANY_HANDS_SEEN] = _share(hands, hands)
    x[slot.HANDS_SEEN] = ONE * min(hands, 10) // 8
    x[slot.CANCELLED_RATE] = 2 * _share(hands - showdowns, hands)
    x[slot.GIN_RATE] = 2 * _share(p[at.GINS], showdowns)
    x[slot.GIN_SHARE] = _share(p[at.GINS], p[at.GINS] + knocks)
    x[slot.KNOCK_SHARE] = _share(knocks, p[at.GINS] + knocks)
    x[slot.KNOCKS_LATE] = _share(p[at.LATE_KNOCKS], p[at.LATE_KNOCKS])
    x[slot.KNOCKS_HIGH] = _share(p[at.HIGH_KNOCKS], p[at.HIGH_KNOCKS])
    x[slot.EVER_DECLINED] = ONE * min(p[at.DECLINED], 1)
    x[slot.DECLINED_RATE] = 2 * _share(p[at.DECLINED], showdowns)
    x[slot.EVER_UNTIDY] = ONE * min(p[at.UNTIDY], 1)
    x[slot.UNTIDY_RATE] = 2 * _share(p[at.UNTIDY], showdowns)
    x[slot.TAKE_RATE] = min(_share(p[at.TAKES], hands) // 2, 2 * ONE)
    x[slot.IDLE_TAKE_RATE] = 2 * _share(p[at.IDLE_TAKES], p[at.TAKES] + 1)
    x[slot.EVER_IDLE_TAKE] = ONE * min(p[at.IDLE_TAKES], 1)
    x[slot.EARLY_LOW_RATE] = 2 * _share(p[at.EARLY_LOW], p[at.EARLY_DISCARDS] + 2)


def _describe_melds(p: FlatPosition, x: list[int]) -> None:
    """Fills the inputs for the melds that the opponent could still be making."""
    rest = takes = p[at.THEIRS]
    live, lone, dead = at.unseen(p) | takes, 0, 0
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        melds = ways(card, live)
        lone += melds == ways(card, live ^ takes)
        dead += melds == 0
    x[slot.LONE_TAKES] = ONE * lone // 2
    x[slot.DEAD_TAKES] = ONE * dead
    x[slot.MELDED_TAKES] = ONE * (takes ^ loose_cards(takes, False)).bit_count() // 3
    x[slot.LIVE_RUNS] = ONE * in_runs(live).bit_count() // 24
    x[slot.LIVE_SETS] = ONE * set_ranks(live).bit_count() // 8
    x[slot.LIVE_LOW_CARDS] = ONE * (live & ACES * 7).bit_count() // 8


def describe(p: FlatPosition, terms: list[int], x: list[int]) -> None:
    turns, discards, scale = p[at.THEIR_TURNS], p[at.THEIR_DISCARDS], terms[SCALE]
    x[slot.KNOCK_LIMIT] = ONE * min(p[at.LIMIT], 30) // 10
    x[slot.GIN_ONLY] = ONE * (p[at.LIMIT] == 0)
    x[slot.GIN_BONUS] = ONE * min(p[at.GIN_BONUS], scale) * MAX_BONUS // (25 * scale)
    x[slot.UNDERCUT_BONUS] = ONE * min(p[at.UNDERCUT_BONUS], scale) * MAX_BONUS // (25 * scale)
    x[slot.SMALL_DEADWOOD] = 3 * (ONE - ONE * MAX_BONUS // scale)
    x[slot.STRONG] = ONE * terms[STRONG]
    x[slot.STOCK_USED] = ONE * (31 - p[at.STOCK]) // 16
    x[slot.TURNS] = ONE * min(turns, 20) // 8
    x[slot.OPENING] = ONE * max(0, 6 - turns) // 6
    x[slot.NO_TURN_YET] = ONE * (turns == 0)
    x[slot.ONE_TURN] = ONE * (turns == 1)
    x[slot.TAKES] = ONE * min(p[at.THEIR_TAKES], 6) // 2
    x[slot.TAKES_KEPT] = ONE * p[at.THEIRS].bit_count() // 2
    x[slot.ANY_TAKE_KEPT] = ONE * (p[at.THEIRS] != 0)
    x[slot.JUST_TOOK] = ONE * (p[at.THEIR_TAKEN] >= 0)
    x[slot.POINTS_TAKEN] = ONE * points(p[at.THEIRS]) // 20
    lowest = 10
    for age in range(slot.RECENT):
        card = p[at.RECENT + age]
        value = VALUES[card] if card >= 0 else 10
        lowest = min(lowest, value)
        x[slot.RECENT_LOWNESS + age] = ONE * (10 - value) // 6
    x[slot.LOWEST_RECENT] = ONE * (10 - lowest) // 6
    swap = p[at.THEIR_SWAP]
    x[slot.SWAP_LOWNESS] = ONE * (11 - VALUES[swap]) // 6 if swap >= 0 else 0
    x[slot.DISCARDS_LOWNESS] = ONE * (10 * discards.bit_count() - points(discards)) // 30
    x[slot.LOW_DISCARDS] = ONE * (discards & ACES * 15).bit_count() // 2
    x[slot.LOW_PASSES] = ONE * (p[at.PASSED] & ACES * 7).bit_count() // 2
    x[slot.LOW_TAKES] = ONE * (p[at.THEIRS] & ACES * 7).bit_count()
    # Throwing away cards that go together is the mark of a hand that is nearly made.
    x[slot.RELATED_DISCARDS] = ONE * min(completers(discards).bit_count(), 24) // 12
    _describe_melds(p, x)
    describe_style(p, x)
