import pytest

from gin.engine.cards import NAMES
from gin.engine.errors import IllegalMove
from tests.engine.deals import cards, hand, match, play

HIDDEN = " ".join(["??"] * 10)


def thrown_back(position):
    """Draws from the stock, and discards that card."""
    return play(position, "draw", f"discard {NAMES[position.deck[52 - position.table.stock]]}")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["draw"], "the upcard is on offer"),
        (["pass", "pass", "take"], "both players passed"),
        (["take", "discard AC"], "AC was just taken"),
        (["take", "knock AC"], "AC was just taken"),
        (["take", "discard 2C"], "2C is not in the player's hand"),
        (["take", "draw"], "one must be discarded"),
        (["take", "knock TS 4H-5H"], "4H-5H is not a meld"),
        (["take", "knock TS TS-JS-QS"], "do not include TS"),
        (["take", "knock 9C 9S-TS-JS JS-QS-KS"], "JS cannot be in two melds"),
        (["take", "knock TS 4H-5H-6H"], "leaves 58 deadwood"),
        (["take", "knock TS", "draw"], "the hand is over"),
    ],
)
def test_a_refused_move_says_why(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        hand(*moves)


def test_a_bare_knock_is_recorded_with_its_melds():
    assert str(hand("take", "knock TS").moves[-1]) == "knock TS 9C-9D-9S 4H-5H-6H JS-QS-KS"


def test_a_knock_may_show_more_deadwood_than_it_must():
    result = hand("take", "knock TS 4H-5H-6H 9C-9D-9S JS-QS-KS", upcard="3H").result
    assert (result.outcome, result.shown[0].deadwood) == ("knock", 3)


def test_the_third_last_stock_card_is_the_last_chance_to_knock():
    position = hand("pass", "pass", first="4H 5H 6H 9C 9D 9S JS QS KS AC", upcard="TS")
    while position.table.stock > 3:
        position = thrown_back(position)
    assert thrown_back(position).result.outcome == "cancelled"
    assert play(position, "draw", f"knock {NAMES[position.deck[49]]}").result.outcome == "knock"


def test_an_opponent_with_unknown_cards_may_discard_any_unseen_card():
    position = hand("pass", "take", "discard 2S", "take", second=HIDDEN)
    assert position.held[1] == cards("AC")
    assert position.held[0] & cards("2S")
    with pytest.raises(IllegalMove, match="4H is not in the player's hand"):
        hand("pass", "take", "discard 4H", second=HIDDEN)


def test_a_knock_is_unscored_until_both_hands_are_known():
    assert hand("take", "knock TS", second=HIDDEN).result.outcome == "unfinished"
    assert hand("take", "knock TS", stock="??").result.points == 64


def test_an_unknown_hand_still_has_only_ten_cards():
    with pytest.raises(IllegalMove, match="more cards than the knocker holds"):
        hand("pass", "take", "knock 2S 2D-3D-4D-5D 2C-3C-4C TH-JH-QH", second=HIDDEN)


def test_rewinding_gives_the_match_as_it_stood():
    assert match("take", "knock TS").rewound(0, 1) == match("take")
