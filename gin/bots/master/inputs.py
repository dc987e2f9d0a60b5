"""Every input of both networks, by name and in order. A name is the index of its first input.

The belief network reads a card and the situation. The value network reads a hand and a context,
which starts with the situation. "They" are the opponent. The weights hold a digest of the names
and indices here, so any change to them asks for new weights.
"""

from hashlib import sha256


class _Row:
    def __init__(self, size: int = 0) -> None:
        self.size = size

    def __call__(self, count: int = 1) -> int:
        self.size += count
        return self.size - count


# The situation, filled in by beliefs.py. First the rules and the clock:
_next = _Row()
KNOCK_LIMIT = _next()
GIN_ONLY = _next()
GIN_BONUS = _next()
UNDERCUT_BONUS = _next()
STOCK_USED = _next()
# Their play in this hand:
TURNS = _next()
OPENING = _next()  # fades over their first six turns
NO_TURN_YET = _next()
ONE_TURN = _next()
TAKES = _next()
TAKES_KEPT = _next()
ANY_TAKE_KEPT = _next()
JUST_TOOK = _next()
POINTS_TAKEN = _next()
RECENT = 4  # discards of theirs that are followed one by one, newest first
RECENT_LOWNESS = _next(RECENT)
LOWEST_RECENT = _next()
DISCARDS_LOWNESS = _next()
LOW_DISCARDS = _next()
LOW_PASSES = _next()
LOW_TAKES = _next()
RELATED_DISCARDS = _next()
# Their style, from earlier hands:
ANY_HANDS_SEEN = _next()
HANDS_SEEN = _next()
CANCELLED_RATE = _next()
GIN_RATE = _next()
GIN_SHARE = _next()  # of the hands that they ended
KNOCK_SHARE = _next()
KNOCKS_LATE = _next()
KNOCKS_HIGH = _next()
EVER_DECLINED = _next()  # lost a showdown with a hand that could have knocked
DECLINED_RATE = _next()
EVER_UNTIDY = _next()  # kept a loose card higher than their last discard
UNTIDY_RATE = _next()
TAKE_RATE = _next()
IDLE_TAKE_RATE = _next()  # takes that never melded
EVER_IDLE_TAKE = _next()
EARLY_LOW_RATE = _next()
STRONG = _next()  # they are known to play as master does, and no style is given
SMALL_DEADWOOD = _next()  # how far large bonuses have shrunk the worth of a point
SWAP_LOWNESS = _next()  # of their last discard after a take, which surely came from their hand
LONE_TAKES = _next()  # that share no live meld with another take, so each tells of its own
MELDED_TAKES = _next()  # that meld with other takes alone
DEAD_TAKES = _next()  # that can be in no meld
LIVE_RUNS = _next()  # of three cards that they may hold
LIVE_SETS = _next()
LIVE_LOW_CARDS = _next()
SITUATION_SIZE = _next.size

# The rest of the context, filled in by features.set_context.
# The moment at which ten cards are valued:
DISCARDED = _next()
DRAWING = _next()
PASSED_FIRST = _next()
PASSED_SECOND = _next()
DEALT = _next()
SHORT_STOCK = _next(6)  # one for each size from DEAD_STOCK up
NEAR_THE_WALL = _next()
ODD_STOCK = _next()  # near the wall: it decides who draws last
TIE_UNDERCUTS = _next()
BIG_GIN_PAYS = _next()
THEIR_DEADWOOD = _next()
THEIR_LOOSE_CARDS = _next()
THEIR_HIGH_CARDS = _next()
THEIR_NEARNESS = _next()
LOW_DRAW = _next()
# How the match score bends the worth of a result, from a small one to a huge one:
BENDS = 4
WIN_BEND = _next(BENDS)
LOSS_BEND = _next(BENDS)
# What their next draw would do for them:
THEIR_DRAW_GAIN = _next()
THEIR_DRAW_TO_KNOCK = _next()
THEIR_DRAW_TO_GIN = _next()
THEIR_DRAW_MELDS = _next()
THEIR_OPENINGS = _next()  # the cards that could be laid off on their melds
CONTEXT_SIZE = _next.size

# A hand of ten cards, filled in by features.describe_hand. First come sums of probabilities.
_next = _Row()
# What the next card would do for the deadwood: the parts of BY_DRAW and BY_OFFER.
GAIN, TO_KNOCK, TO_FIVE, TO_TWO, TO_GIN = range(5)
BY_DRAW = _next(5)
BY_OFFER = _next(5)  # their next discard
IDLE_OUTS = _next()  # would meld, but leave as many cards loose
# Kinds of out. Each has the chance that one is drawn, that one is offered, and a third part.
DRAWN, OFFERED = range(2)
THEIRS_LOOSE = ONWARD = 2
NEW_MELD_OUTS = _next(3)  # with THEIRS_LOOSE
EXTENDING_OUTS = _next(3)
ONWARD_OUTS = _next()  # the outs that there would be after an out
ONE_LEFT_OUTS = _next(3)  # leave at most one card loose; with ONWARD
TWO_LEFT_OUTS = _next(3)
BAITED_OUTS = _next()  # near the discard
EXPOSED_OUTS = _next()  # near a card that they saw taken
CARDS_MELDED = _next()
GIN_OUTS_HELD = _next()
# The loose cards. Where there are several inputs, they are for the highest cards in turn.
HIGHEST = 3
HIGH_OUTS = _next(HIGHEST)
HIGH_WANTED = _next(HIGHEST)
IDLE_CARDS = _next()  # with no outs
IDLE_POINTS = _next()
REACH = _next()
IDLE_REACH = _next()
REACH_POINTS = _next()
WANTED = _next()
IDLE_WANTED = _next()
MOST_WANTED = _next()
LAYOFF_POINTS = _next()
LAYOFFS = _next()
OUT_POINTS = _next()
LEAST_WANTED = _next()
SUITED_PAIRS = _next()
RANK_PAIRS = _next()
# What they could lay off:
THEIR_LAYOFF_POINTS = _next()
THEIR_LAYOFFS = _next()
# The discard:
DISCARD_WANTED = _next()
DISCARD_WANTED_POINTS = _next()
DISCARD_FITS = _next()
DISCARD_LOWNESS = _next()
# More of the loose cards:
HIGH_REACH = _next(HIGHEST)
HIGH_FITS = _next(2)
FOURTH_OUTS = _next()  # or those of the lowest, if fewer are loose
OUTS_WITH_REACH = _next()
# Where two melding cards in a row would lead:
TWO_HITS_GAIN = _next()
TWO_HITS_TO_KNOCK = _next()
TWO_HITS_TO_FOUR = _next()
TWO_HITS_LEAVE = _next(4)  # one for each number of loose cards, from none
# What the discard would do for them, and then the loose cards that may have to follow it:
DISCARD_GAIN = _next()
DISCARD_TO_KNOCK = _next()
DISCARD_TO_GIN = _next()
HIGH_GAIN = _next(2)
LOOSE_TO_GIN = _next()
RANK_BAITED_OUTS = _next()  # of the discard's rank
WANTED_OUTS = _next()  # that they would keep if they drew them
# The loose cards, counted by value (to 3, to 6, to 9, 10) and by outs (none, few, many):
PROSPECTS = 3
LOOSE_KINDS = _next(4 * PROSPECTS)
# Their pairs that meld with the discard, and then with the loose cards: any, and loose ones.
DISCARD_PAIRED = _next()
DISCARD_AWAITED = _next()
HIGH_PAIRED = _next(HIGHEST)
LOOSE_AWAITED = _next()
CHANCES_SIZE = _next.size
# Then come plain counts.
DEADWOOD = _next()
UNDER_TWENTY = _next()
UNDER_TEN = _next()
UNDER_FOUR = _next()
MAY_KNOCK = _next()
OVER_THE_LIMIT = _next()
LOOSE_CARDS = _next()
LOOSE_EXACTLY = _next(8)  # one for each number from none; the last is for any more
HIGH_VALUES = _next(4)
IN_RUNS = _next()
SHOWN_CARDS = _next()
LOW_LOOSE_CARDS = _next()
HAND_SIZE = _next.size

# A card, filled in by beliefs.card_facts. These inputs are counts.
_next = _Row()
RANK = _next(13)
# The status of the card and of its neighbours. MINE_SHOWN is one that they saw this seat take.
STATUSES = 9
EDGE, UNSEEN, GONE, TAKEN, THROWN, JUST_THROWN, PASSED, JUST_PASSED, MINE_SHOWN = range(STATUSES)
ITSELF = _next(STATUSES)
ONE_BELOW = _next(STATUSES)
ONE_ABOVE = _next(STATUSES)
TWO_BELOW = _next(STATUSES)
TWO_ABOVE = _next(STATUSES)
THREE_AWAY = _next(STATUSES)
OFF_SUIT_BELOW = _next(STATUSES)
SAME_RANK = _next(STATUSES)
OFF_SUIT_ABOVE = _next(STATUSES)
# Its value against each of their recent discards:
COMPARISONS = 3
LOWER, EQUAL, HIGHER = range(COMPARISONS)
AGAINST_RECENT = _next(RECENT * COMPARISONS)
AGAINST_SWAP = _next(COMPARISONS)
MOST_COUNTED = 6
LOWER_THROWN = _next(MOST_COUNTED + 1)  # how many of all their discards were lower
LIVE_MELDS = _next(MOST_COUNTED + 1)  # that it makes with two cards that they may hold
NEEDED_BY_TAKE = _next(MOST_COUNTED + 1)  # its share in the live melds of a card that they took
CARD_SIZE = _next.size


def digest() -> bytes:
    layout = sorted((name, index) for name, index in globals().items() if name.isupper())
    return sha256(repr(layout).encode()).digest()[:8]
