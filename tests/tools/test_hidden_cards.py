"""The deals that confirm a puzzle."""

import numpy as np
import pytest

from gin.coach.puzzle_set import RULES, Puzzle
from gin.engine.hand import Hand
from gin.engine.notation import parse_cards
from tools.puzzles import hidden
from tools.puzzles.confirm import Lead
from tools.training.rollouts import logged, views_along

POSITIONS = [
    "1/AC2C3CAD6DJDJH4S6S8STH/t-4Sd-KDdQD-ADd-2HdAH-AHd-QCdJC",
    "1/AC2C3CAD6DJDJH4S6S8STH/pt-KDdQD-ADt-TH",
    "0/2C8CJC6DQDKHAS5SJSQSTD/ppd-TCd9S-KHd-TSt-JCd-QHt-6Dd-9C",
]


@pytest.fixture
def dealer_for(monkeypatch):
    """Walks a few steps in plain Python, which is quicker than compiling."""

    def walk(cards, theirs, actions, rolls):
        walked = cards.tolist()
        hidden.walk(walked, theirs, actions.tolist(), rolls[:120].tolist())
        cards[:] = walked

    monkeypatch.setattr(hidden, "unchecked", lambda _: walk)
    return lambda view: hidden.Dealer(view, np.random.default_rng(1))


def view_at(position):
    return Puzzle("feeding", "easy", "", position).view.hand


@pytest.mark.parametrize("position", POSITIONS)
def test_each_deal_is_new_and_replays_to_what_the_player_saw(dealer_for, position):
    view = view_at(position)
    dealer, hands = dealer_for(view), set()
    for _ in range(5):
        deck = tuple(dealer.deck().tolist())
        log = [*map(logged, view.moves), logged(view.legal_moves()[0])]
        *_, again = views_along(Hand.deal(RULES, 1, deck), log)
        assert sorted(deck) == list(range(52))
        assert (again.dealt, again.moves, again.cards) == (view.dealt, view.moves, view.cards)
        hands.add(dealer.their_hand)
    assert len(hands) == 5 and {hand.bit_count() for hand in hands} == {10}


def test_whoever_took_a_nine_is_dealt_the_cards_that_go_with_it(dealer_for):
    def near_it(position):
        dealer, near = dealer_for(view_at(position)), parse_cards("9C 9D 9S 8H TH")
        return sum((dealer.their_hand & near).bit_count() for _ in range(25) if dealer.deck().any())

    start = "0/AC2C3CAD2D3DAS2S3SKC9H/"
    assert near_it(start + "t-KD") > 1.4 * near_it(start + "p")


def test_a_lead_is_confirmed_only_well_clear_of_its_error():
    noise = np.random.default_rng(1).normal(0, 20, 256)
    noise -= noise.mean()
    assert Lead.of(list(noise + 6)).confirmed
    assert not Lead.of(list(noise + 2)).confirmed
    assert Lead.of(list(noise)).hopeless
