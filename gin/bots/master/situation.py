"""The inputs that both networks share: the rules, the opponent's play, and their style."""

from gin.bots import position as at
from gin.bots.master.network import ONE
from gin.bots.position import Position
from gin.bots.shapes import completers, points
from gin.engine.cards import VALUES
from gin.engine.melds import ACES

MAX_BONUS = 60  # the largest met in training; larger ones are played like it


def _share(count: int, among: int) -> int:
    """A rate, shrunk towards zero while there is little to go on."""
    return ONE * count // (among + 1)


def describe_style(p: Position, x: list[int]) -> None:
    hands, showdowns, knocks = p[at.HANDS], p[at.SHOWDOWNS], p[at.KNOCKS]
    x[24] = _share(hands, hands)
    x[25] = ONE * min(hands, 10) // 8
    x[26] = 2 * _share(hands - showdowns, hands)
    x[27] = 2 * _share(p[at.GINS], showdowns)
    x[28] = _share(p[at.GINS], p[at.GINS] + knocks)
    x[29] = _share(knocks, p[at.GINS] + knocks)
    x[30] = _share(p[at.LATE_KNOCKS], p[at.LATE_KNOCKS])
    x[31] = _share(p[at.HIGH_KNOCKS], p[at.HIGH_KNOCKS])
    x[32] = ONE * min(p[at.DECLINED], 1)
    x[33] = 2 * _share(p[at.DECLINED], showdowns)
    x[34] = ONE * min(p[at.UNTIDY], 1)
    x[35] = 2 * _share(p[at.UNTIDY], showdowns)
    x[36] = min(_share(p[at.TAKES], hands) // 2, 2 * ONE)
    x[37] = 2 * _share(p[at.IDLE_TAKES], p[at.TAKES] + 1)
    x[38] = ONE * min(p[at.IDLE_TAKES], 1)
    x[39] = 2 * _share(p[at.EARLY_LOW], p[at.EARLY_DISCARDS] + 2)


def describe(p: Position, x: list[int]) -> None:
    turns, discards = p[at.THEIR_TURNS], p[at.THEIR_DISCARDS]
    x[0] = ONE * min(p[at.LIMIT], 30) // 10
    x[1] = ONE * (p[at.LIMIT] == 0)
    x[2] = ONE * min(p[at.GIN_BONUS], MAX_BONUS) // 25
    x[3] = ONE * min(p[at.UNDERCUT_BONUS], MAX_BONUS) // 25
    x[4] = ONE * (31 - p[at.STOCK]) // 16
    x[5] = ONE * min(turns, 20) // 8
    x[6] = ONE * max(0, 6 - turns) // 6
    x[7] = ONE * (turns == 0)
    x[8] = ONE * (turns == 1)
    x[9] = ONE * min(p[at.THEIR_TAKES], 6) // 2
    x[10] = ONE * p[at.THEIRS].bit_count() // 2
    x[11] = ONE * (p[at.THEIRS] != 0)
    x[12] = ONE * (p[at.THEIR_TAKEN] >= 0)
    x[13] = ONE * points(p[at.THEIRS]) // 20
    lowest = 10
    for age in range(4):
        card = p[at.RECENT + age]
        value = VALUES[card] if card >= 0 else 10
        lowest = min(lowest, value)
        x[14 + age] = ONE * (10 - value) // 6
    x[18] = ONE * (10 - lowest) // 6
    x[19] = ONE * (10 * discards.bit_count() - points(discards)) // 30
    x[20] = ONE * (discards & ACES * 15).bit_count() // 2
    x[21] = ONE * (p[at.PASSED] & ACES * 7).bit_count() // 2
    x[22] = ONE * (p[at.THEIRS] & ACES * 7).bit_count()
    # Throwing away cards that go together is the mark of a hand that is nearly made.
    x[23] = ONE * min(completers(discards).bit_count(), 24) // 12
    describe_style(p, x)
