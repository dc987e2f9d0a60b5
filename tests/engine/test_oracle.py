"""OpenSpiel, an outside implementation, is given the same deals and must reach the same result."""

import random
from collections import Counter
from functools import cache

import pyspiel

from gin.engine.cards import each
from gin.engine.hand import Hand
from gin.engine.melds import least_deadwood
from gin.engine.moves import Move
from gin.engine.shuffle import deck_for
from tests.engine.deals import casual_move, play, rules

UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
START = pyspiel.load_game("gin_rummy").new_initial_state()  # slow to make, and quicker to copy
TAKE, DRAW, PASS, KNOCK, FIRST_MELD = 52, 53, 54, 55, 56
RULES = rules("tournament", tie_undercuts=False)  # OpenSpiel scores nothing for a tie
FIFTIETH = RULES._replace(fiftieth_card=True)


def theirs(card):
    """OpenSpiel orders the suits spades, clubs, diamonds, hearts."""
    return (card + 13) % 52


def best_return(state, seat, last_meld=0):
    """The most that the defender can get, trying every layoff and meld that OpenSpiel allows.

    It uses up the state. The order of melds makes no difference, so only one order is tried.
    """
    if state.is_terminal():
        return state.returns()[seat]
    *others, last = (each for each in state.legal_actions() if not FIRST_MELD <= each < last_meld)
    returns = [best_return(state.child(action), seat, action) for action in others]
    state.apply_action(last)
    return max([*returns, best_return(state, seat, last)])


def their_state(hand):
    """After the hand's moves. A move that OpenSpiel does not allow fails the test."""
    state = START.clone()

    def act(*actions):
        for action in actions:
            assert action in state.legal_actions(), (action, str(state))
            state.apply_action(action)

    act(*map(theirs, hand.deck[:21]))
    stock = iter(hand.deck[21:])
    for before, move in zip(hand.positions(), hand.moves, strict=False):
        table = before.table
        if table.phase == "discard" and not table.must_knock:
            may_knock = any(legal.kind == "knock" for legal in before.legal_moves())
            assert not may_knock or KNOCK in state.legal_actions()
        if move.kind == "draw":
            act(DRAW, theirs(next(stock)))
        elif move.kind == "take" and table.last_offer:
            act(KNOCK)  # it takes the card in the same action
        elif move.kind == "knock":
            melds = [UTILS.meld_to_int(sorted(map(theirs, each(meld)))) for meld in move.melds]
            act(*[KNOCK] * (not table.must_knock))
            act(theirs(move.card), *(FIRST_MELD + meld for meld in melds), PASS)
        else:
            act({"take": TAKE, "pass": PASS, "discard": theirs(move.card)}[move.kind])
    return state


def their_points(hand):
    """Seat 0's points, less seat 1's."""
    state = their_state(hand)
    return -best_return(state, 1) if hand.result.knocker == 0 else best_return(state, 0)


@cache
def casual_hands():
    chance, hands = random.Random(1), []
    for number in range(400):
        hand = Hand.deal(RULES, 1, deck_for("oracle", number, 1))
        while not hand.finished:
            hand = hand.play(casual_move(hand, chance))
        hands.append(hand)
    return hands


def test_least_deadwood_agrees():
    held = {cards for hand in casual_hands()[:300] for p in hand.positions() for cards in p.held}
    tens = [cards for cards in held if cards.bit_count() == 10]  # it is unreliable on eleven
    assert len(tens) > 3000
    for cards in tens:
        assert least_deadwood(cards) == UTILS.min_deadwood([theirs(c) for c in each(cards)])


def test_whole_hands_score_the_same():
    outcomes = Counter()
    for hand in casual_hands():
        result = hand.result
        # OpenSpiel has no meld of more than five cards: it shows a long run in two parts.
        if result.shown and all(meld.bit_count() <= 5 for meld in hand.moves[-1].melds):
            assert their_points(hand) == (-result.points if result.winner else result.points)
            outcomes[result.outcome] += 1
    assert outcomes.keys() == {"knock", "undercut", "gin", "tie"}
    assert outcomes.total() > 300


def to_the_wall(number):
    """Neither player knocks or takes a card, and both throw high cards or, at times, any."""
    chance, hand = random.Random(number), Hand.deal(FIFTIETH, 1, deck_for("wall", number, 1))
    hand = play(hand, "pass", "pass")
    while hand.table.phase == "draw":
        hand = play(hand, "draw")
        held = hand.held[hand.table.turn]
        tidiest = min(each(held), key=lambda card: least_deadwood(held ^ 1 << card))
        hand = hand.play(Move("discard", chance.choice([tidiest] * 9 + each(held)[:1])))
    return hand


def test_the_fiftieth_card_is_offered_and_scored_as_in_openspiel():
    outcomes = Counter()
    for hand in map(to_the_wall, range(50)):
        offered = KNOCK in their_state(hand).legal_actions()
        if hand.finished:
            # OpenSpiel also lets a player knock by throwing that same card straight back.
            assert not offered or least_deadwood(hand.held[1 - hand.table.turn]) <= 10
            outcomes["none"] += not offered
            continue
        assert offered and their_state(play(hand, "pass")).returns() == [0, 0]
        hand = play(hand, "take")
        hand = hand.play(hand.legal_moves()[-1])
        if all(meld.bit_count() <= 5 for meld in hand.moves[-1].melds):
            result = hand.result
            assert their_points(hand) == (-result.points if result.winner else result.points)
            outcomes[result.outcome] += 1
    assert min(outcomes[kind] for kind in ("none", "knock", "undercut")) >= 3
