"""The working memory of one decision. Compilable code cannot allocate, so it is handed this."""

from typing import NamedTuple

from gin.bots.master.network import OUTPUTS, Run

# Context inputs, own inputs and first-layer width of each network.
SITUATION = 40
BELIEF_SHAPE = (SITUATION, 106, 64)
VALUE_SHAPE = (SITUATION + 28, 90, 128)
CARD_FACTS = 21
KNOTS = (1, 7, 14, 22, 32, 46, 90)  # the hand results at which the match's value is sampled
HEADS = 16  # outputs for playing on; as many again follow for knocking
CERTAIN = 4096  # a probability of 1


class Mind(NamedTuple):
    belief_net: Run
    value_net: Run
    situation: list[int]
    facts: list[int]
    context: list[int]
    inputs: list[int]
    out: list[int]
    worth: list[int]  # the weight of each head in a move's score
    ceiling: list[int]  # one item: the most that playing on can score, or 0 for no limit
    outs: list[int]  # for each card in hand, the chance of drawing one that melds it
    low: list[int]  # for each value, the chance of drawing a card of it
    # By card:
    status: list[int]
    held: list[int]  # the opponent holds it
    loose: list[int]  # ... as deadwood
    wanted: list[int]  # it would be melded if they had it
    fits: list[int]  # it could be laid off on their melds
    offered: list[int]  # it will be their next discard
    drawn: list[int]  # it is the top card of the stock
    reach: list[int]  # how well two more draws could meld it
    shed: list[int]  # the score for discarding it after a useless draw


BUFFERS = (SITUATION, CARD_FACTS, *VALUE_SHAPE[:2], OUTPUTS, HEADS, 1, 52, 11, 53, *[52] * 8)
