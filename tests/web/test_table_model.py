"""What the table shows in every phase, with no DOM at all."""

import pytest

from gin.engine.cards import NAMES, each, parse_card
from gin.engine.match import Ended
from gin.engine.record import Record
from gin.profile.settings import Settings
from gin.web.play.bot import BotSession
from gin.web.play.session import Session
from gin.web.table.model import present
from gin.web.table.play_model import Selection
from gin.web.table.result_model import count_up
from tests.engine.deals import casual_match, rules
from tests.web.fake_page import position

LAYS_OFF = "7H 8H 2C 2D 2S TC JC QC KD 4D"
GIN = {"first": "4H 5H 6H 9C 9D 9S JS QS KS 2D", "upcard": "7H"}
UNDERCUT = {"second": "7H 8H 2C 2D 2S 2H TC JC QC KC"}
TWO_WAYS = {
    "first": "2H 3H 4H 2C 2D 9S TS JS QS KD",
    "second": "4C 6C 8C TC QC 3D 5D 7D 9D KH",
    "upcard": "KS",
}


def table(*moves, select="", settings=None, **dealt):
    session = BotSession(position(*moves, **dealt), shell=None, master=None)
    selection = Selection(parse_card(select)) if select else Selection()
    return present(session, selection, Settings(**(settings or {})))


def usable(model):
    """The piles and move buttons that are in sight and can be pressed."""
    names = ("stock", "discard-pile", "pass", "take", "knock", "discard", "big-gin", "choose-melds")
    in_play = model.shown["play-area"]
    return [n for n in names if in_play and model.shown.get(n, True) and model.enabled.get(n, True)]


def named(cards):
    return " ".join(NAMES[card] for card in cards)


@pytest.mark.parametrize(
    ("moves", "phase", "buttons", "prompt"),
    [
        ([], "offer", ["discard-pile", "pass", "take"], "Your turn: take the A♣, or pass."),
        (["pass"], "waiting", [], "Intermediate’s turn…"),
        (["pass", "pass"], "draw", ["stock"], "Your turn: draw from the stock."),
        (
            ["pass", "take", "discard KD"],
            "draw",
            ["stock", "discard-pile"],
            "Your turn: take the K♦, or draw from the stock.",
        ),
        (["take"], "discard", ["knock"], "Choose a card to discard, or knock."),
    ],
)
def test_each_phase_of_play_offers_just_its_moves(moves, phase, buttons, prompt):
    model = table(*moves)
    assert (model.phase, usable(model), model.texts["prompt"]) == (phase, buttons, prompt)
    assert model.my_turn == model.enabled["hint"] == (phase != "waiting")
    assert not model.showdown and not model.final


def test_the_hand_is_grouped_by_melds_and_marks_the_new_card():
    hand = table("take").play.hand
    assert named(hand.order) == "9C 9D 9S 4H 5H 6H TS JS QS KS AC"
    assert [held.name for held in hand.cards[2::8]] == [
        "nine of spades, in a set",
        "ace of clubs, just drawn",
    ]
    assert NAMES[hand.tab_stop] == "AC"


@pytest.mark.parametrize(
    ("card", "count", "buttons"),
    [
        ("", "Deadwood 1", ["knock"]),
        ("TS", "Leaves 1", ["knock", "discard"]),
        ("5H", "Leaves 11", ["discard"]),
        ("AC", "Deadwood 1", []),  # it has just been taken
    ],
)
def test_selecting_a_card_shows_what_it_leaves(card, count, buttons):
    model = table("take", select=card)
    assert f"{model.texts['deadwood-label']} {model.texts['deadwood']}" == count
    assert usable(model) == buttons


def test_gin_big_gin_and_a_choice_of_melds_have_their_buttons():
    assert table("take", **GIN).texts["knock"] == "Gin"
    assert table(house={"preset": "straight"}).texts["knock"] == "Gin"
    assert "choose-melds" in usable(table("take", select="KD", **TWO_WAYS))
    eleven = {"first": "4H 5H 6H 7H 9C 9D 9H JS QS KS", "upcard": "TS"}
    assert "big-gin" in usable(table("take", house={"preset": "modern"}, **eleven))


def test_the_opponents_cards_stay_face_down_but_for_one_just_taken():
    assert table("pass").play.opponent[:2] == (10, ())
    taken = table("pass", "take").play.opponent
    assert taken.heard == "Intermediate holds 11 cards, with the ace of clubs"
    assert table("pass", "take", "discard KD").play.opponent[:2] == (10, ())
    aids = {"show_taken": True, "show_discards": True}
    aided = table("pass", "take", "discard KD", "draw", "discard TS", settings=aids).play
    assert (named(aided.opponent.face_up), aided.discards) == ("AC", ("", "K", "", "10"))


def test_a_showdown_lays_out_both_hands_with_the_layoffs_on_their_meld():
    model = table("take", "knock TS", second=LAYS_OFF)
    shown = model.showdown
    assert (model.phase, model.enabled["next-hand"], usable(model)) == ("hand-over", True, [])
    assert shown[2:7] == ("You knocked", "13 points to you", "14 − 1 = 13", "", True)
    assert shown.theirs.note == "laid off 7♥ 8♥, deadwood 14"
    run, deadwood = shown.mine.fans[1], shown.theirs.fans[-1]
    assert (named(run.cards), named(each(run.laid_off))) == ("4H 5H 6H 7H 8H", "7H 8H")
    assert (named(deadwood.cards), deadwood.points, run.points) == ("4D KD", (4, 10), ())
    assert (model.bar.mine, model.sheet.hands) == ("13", [("1. Knock", ["13", ""])])


def test_the_last_move_is_shown_before_its_result_is():
    over, before = position("take", "knock TS"), position("take").match
    model = present(Session(over), Selection(), Settings(), before)
    assert (model.phase, named(model.play.pile), usable(model)) == ("waiting", "TS", [])
    assert (model.bar.mine, model.sheet.hands, model.showdown) == ("0", [], None)


def test_a_cancelled_hand_keeps_the_opponents_cards_hidden():
    state = position().match
    while not state.hand.finished:
        moves = state.hand.legal_moves()
        state = state.play(moves[0] if state.hand.table.phase == "discard" else moves[-1])
    shown = present(Session(Record(state, {})), Selection(), Settings()).showdown
    assert (shown.theirs, shown.verdict, shown.award) == (None, "No score", "")


def test_the_end_of_the_match_shows_its_sum():
    model = table("take", "knock TS", house={"target": 50})
    assert (model.phase, model.shown["next-hand"]) == ("match-over", False)
    assert (model.final.verdict, model.final.totals) == ("You win the match", (284, 0))
    assert model.showdown.verdict == "You knocked"


def test_a_match_that_was_resigned_in_mid_hand_shows_no_cards():
    resigned = position("take").match._replace(ended=Ended("resigned", 1))
    model = present(Session(Record(resigned, {})), Selection(), Settings())
    assert (model.play, model.showdown) == (None, None)
    assert model.final[:2] == ("Opponent wins the match", "It ended early: resigned.")


def test_the_bar_shows_the_terms_and_hollywoods_three_games():
    doubled = table(house={"preset": "oklahoma"}, upcard="7S")
    assert (doubled.bar.limit, doubled.shown["doubled"]) == ("Knock limit 7", True)
    three = table("take", "knock TS", house={"hollywood": True}).bar
    assert (three.mine, three.theirs) == ("64 · 0 · 0", "0 · 0 · 0")


def test_the_seal_is_shown_until_the_first_move():
    assert table().shown["felt-seal"] and not table("pass").shown["felt-seal"]
    assert table("pass").shown["match-seal"]


def test_the_character_thinks_only_on_its_own_turn():
    assert (table().character, table().shown["thinking"]) == ("intermediate", False)
    assert table("pass").shown["thinking"]
    over, before = position("take", "knock TS"), position("take").match
    assert not present(Session(over), Selection(), Settings(), before).shown["thinking"]


@pytest.mark.parametrize(
    ("moves", "dealt", "seat", "reaction"),
    [
        (["take", "knock TS"], {}, 0, ("", "")),
        (["take", "knock 2D"], GIN, 0, ("intermediate-rueful", "Well played!")),
        (["take", "knock 2D"], GIN, 1, ("intermediate-pleased", "Gin!")),
        (["take", "knock TS"], UNDERCUT, 0, ("intermediate-pleased", "Undercut!")),
        (["take", "knock TS"], UNDERCUT, 1, ("intermediate-rueful", "You got me!")),
    ],
)
def test_the_character_reacts_to_a_gin_or_an_undercut(moves, dealt, seat, reaction):
    assert table(*moves, meta={"seat": seat}, **dealt).showdown.reaction == reaction


@pytest.mark.parametrize("why", [{"settings": {"characters": False}}, {"meta": {"level": ""}}])
def test_there_is_no_character_if_it_is_turned_off_or_the_opponent_is_a_person(why):
    waiting = table("pass", **why)
    assert (waiting.character, waiting.shown["thinking"]) == ("", False)
    assert table("take", "knock 2D", **GIN, **why).showdown.reaction == ("", "")
    assert table("take", "knock TS", house={"target": 5}, **UNDERCUT, **why).final.victor == ""


def test_a_win_has_a_flourish_and_a_loss_has_the_winners_portrait():
    whole = casual_match(rules(), 4)
    won, lost = (
        present(Session(Record(whole, {"seat": seat, "level": "expert"})), Selection(), Settings())
        for seat in (whole.winner, 1 - whole.winner)
    )
    assert (won.shown["flourish"], won.final.victor) == (True, "")
    assert (lost.shown["flourish"], lost.final.victor) == (False, "expert-pleased")
    assert (won.final.remark, lost.final.remark) == (
        "You won 7 of 10 hands",
        "You won 3 of 10 hands",
    )


@pytest.mark.parametrize("total", [0, 3, 284, 1077])
def test_a_score_counts_up_from_nothing_and_never_past_its_total(total):
    counts = count_up(total)
    assert counts == sorted(counts) and counts[0] == 0 and total - 2 <= counts[-1] <= total


@pytest.mark.parametrize("seed", range(3))
def test_no_hidden_card_changes_what_is_shown(seed):
    whole = casual_match(rules(), seed, most_moves=25)
    hand = whole.hands[0]
    for count in range(len(hand.moves)):
        now = whole.rewound(0, count)
        blind = now.hand._replace(held=(now.hand.held[0], 0))
        shown = [
            present(Session(Record(state, {})), Selection(), Settings())
            for state in (now, now._replace(hands=(blind,)))
        ]
        assert shown[0] == shown[1]
