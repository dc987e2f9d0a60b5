"""The lists in which master works out one decision, and the units of their numbers.

They are made beforehand and passed around, because the trainer's compiled code cannot allocate.
"""

from typing import NamedTuple

from gin.bots.master.inputs import CARD_SIZE, CONTEXT_SIZE, HAND_SIZE, SITUATION_SIZE
from gin.bots.master.network import ONE, OUTPUT_ONE, OUTPUTS, Run

# Context inputs, own inputs and first-layer width of each network.
BELIEF_SHAPE = (SITUATION_SIZE, CARD_SIZE, 64)
VALUE_SHAPE = (CONTEXT_SIZE, HAND_SIZE, 128)
CARD_FACTS = 25  # a card's active inputs: 16 statuses, 5 comparisons, 3 counts and its rank
KNOTS = (1, 7, 14, 22, 32, 46, 90)  # the hand results at which the match's value is sampled
HEADS = 16  # outputs for playing on; as many again follow for knocking
CERTAIN = 4096  # a probability of 1
FULL_GAIN = 24
POINT_SCALE = 32  # the points that the first head calls 1.0
POINT = ONE * OUTPUT_ONE // POINT_SCALE  # a point, as a score
# A hand's terms: the most that playing on can score (0 for no limit), whether the opponent is
# taken to be strong, and the larger bonus or MAX_BONUS, by which results are scaled.
CEILING, STRONG, SCALE = range(3)
MAX_BONUS = 60
# A decision to take or not. Taking has the discard that follows it, a score and expected points.
# Declining has the last two, as the network rates it directly and after each card drawn.
ANSWER, TAKING, TAKING_POINTS, DIRECT, DIRECT_POINTS, CLOSE, NEXT_DRAW, DRAW_SCORES = range(8)
DRAW_POINTS = DRAW_SCORES + 52


class Memory(NamedTuple):
    belief_net: Run
    value_net: Run
    situation: list[int]
    facts: list[int]
    context: list[int]
    inputs: list[int]
    out: list[int]
    worth: list[int]  # the weight of each head in a move's score
    terms: list[int]
    outs: list[int]  # for each card in hand, the chance of drawing one that melds it
    low: list[int]  # for each value, the chance of drawing a card of it
    draw: list[int]  # the decision to take or not
    # By card:
    status: list[int]
    held: list[int]  # the opponent holds it
    loose: list[int]  # ... as deadwood
    wanted: list[int]  # it would be melded if they had it
    fits: list[int]  # it could be laid off on their melds
    offered: list[int]  # it will be their next discard
    gain: list[int]  # how much deadwood it would save them, as a share of FULL_GAIN
    to_knock: list[int]  # they could knock if they had it
    to_gin: list[int]  # ... or go gin
    drawn: list[int]  # it is the top card of the stock
    reach: list[int]  # how well two more draws could meld it
    paired: list[int]  # how many of the opponent's pairs would meld with it
    awaited: list[int]  # ... of their loose pairs
    shed: list[int]  # the score for discarding it after a useless draw
    thrown: list[int]  # the score for discarding it, when that was last rated


_SIZES = {
    "situation": SITUATION_SIZE,
    "facts": CARD_FACTS,
    "context": CONTEXT_SIZE,
    "inputs": HAND_SIZE,
    "out": OUTPUTS,
    "worth": HEADS,
    "terms": 3,
    "low": 11,
    "draw": DRAW_POINTS + 52,
    "status": 53,  # the last is for a neighbour beyond the ace or the king
}
BUFFERS = [_SIZES.get(name, 52) for name in Memory._fields if not name.endswith("_net")]
