"""Advice from a position, and the deal that plays it on."""

from random import Random
from statistics import mean

import pytest

import gin
from gin.bots import position as at
from gin.bots.master.evaluation import evaluate
from gin.bots.reading import read
from gin.bots.thinking import finish
from gin.coach.dealing import deal_the_rest
from gin.coach.facts import compare
from gin.engine.cards import DECK, NAMES, VALUES, each, parse_card
from gin.engine.melds import least_deadwood
from gin.engine.moves import parse_move
from gin.engine.position import Position
from gin.engine.position_json import position_from_json
from gin.engine.view import View
from tests.engine.deals import cards, match

TEN = "4H 5H 6H 9C 9D 9S JS QS 2C 3D"
FIFTIETH = {"stock": 2, "rules": {"fiftieth_card": True}}


def opinion(**fields):
    position = position_from_json({"hand": TEN, **fields})
    return position, finish(evaluate(position.view(), every_draw=False)).beliefs


def test_with_no_take_and_nothing_forgotten_a_position_tells_master_what_the_view_does():
    turns = ("draw", "discard 7C", "draw", "discard KD", "draw", "discard 8H", "draw", "discard AS")
    played = match("pass", "pass", *turns, first=TEN, upcard="KC", stock="7C KD 8H AS")
    view = View.of(played, 0)
    whole, remembered = read(view), read(Position.of(view)._replace(they_threw=None).view())
    whole[at.MY_DISCARDS] |= cards("KC")  # passed, which master reads alike
    whole[at.SEED] = remembered[at.SEED]
    assert remembered == whole


def test_forgotten_cards_count_as_unseen():
    position, beliefs = opinion(hand=f"{TEN} KD", pile="TS 8C KC", theirs="7D", stock=24)
    facts = compare(position.view(), beliefs, parse_move("discard KD"), parse_move("discard 4H"))
    assert facts["outs"] == (4, 3)  # 3H, 7H, 9H and KS, but not the TS, which is remembered
    position, beliefs = opinion(pile="KC", stock=6)
    assert sum(beliefs.held) == pytest.approx(10, abs=0.3)
    assert all(beliefs.drawn[card] for card in each(position.unseen))
    # So late, their hand is no fresh deal, however short the pile that is remembered.
    assert sum(value * loose for value, loose in zip(VALUES, beliefs.loose, strict=True)) < 25


def test_the_fiftieth_card_is_taken_for_gin_and_passed_when_the_knock_must_lose():
    gin_card = gin.hint({"hand": "4H 5H 6H 7H 9C 9D 9S JS QS 2C", "pile": "KS", **FIFTIETH})
    assert gin_card["text"] == "Take the K♠ and knock: it gives you gin."
    theirs = "AC AD AH 5C 6C 7C TH JH QH AS"
    lost = gin.hint({"hand": TEN, "pile": "KS", "theirs": theirs, **FIFTIETH})
    assert (lost["best"], lost["verdict"]) == ("pass", "explained")
    assert lost["text"].startswith("Pass: let the hand be cancelled")
    assert any("undercut now, 0% instead of 99%" in fact["text"] for fact in lost["reasons"])


def test_the_last_discard_is_not_said_to_cancel_the_hand_if_it_may_be_taken():
    theirs = "AC AD AH 5C 6C 7C KH KS 2D QH"
    found = gin.hint({"hand": f"{TEN} KD", "theirs": theirs, **FIFTIETH}, "discard KD")
    assert "they may take your last discard to knock" in found["text"]
    forced = gin.hint({"hand": "4H 5H 6H 9C 9D 9S JS QS KS AC KD", "taken": "KS", **FIFTIETH})
    assert forced["best"].startswith("knock KD") and "passed" not in forced["text"]


def test_the_opening_of_eleven_cards_has_a_hint():
    found = gin.hint({"hand": f"{TEN} KD", "rules": {"eleven_cards": True}})
    assert len(found["moves"]) == 11


def test_the_unknown_cards_are_dealt_to_fit_all_that_is_known():
    fields = {"pile": "TS 8C KC", "theirs": "7D", "stock": 10, "upcard": "5S"}
    position, beliefs = opinion(rules={"preset": "oklahoma"}, **fields)
    hands = [finish(deal_the_rest(position, beliefs, Random(seed))).hand for seed in range(5)]
    for hand in hands:
        assert sorted(hand.deck) == each(DECK) and hand.held[0] == position.hand
        assert hand.held[1].bit_count() == 10 and hand.held[1] & cards("7D")
        assert [NAMES[card] for card in hand.table.pile[-3:]] == ["TS", "8C", "KC"]
        assert (hand.table.stock, len(hand.table.pile), hand.table.limit) == (10, 22, 5)
        assert parse_card("5S") not in hand.deck[-10:]
    assert len({hand.held[1] for hand in hands}) == 5
    assert mean(least_deadwood(hand.held[1]) for hand in hands) < 40  # at random it is about 55
