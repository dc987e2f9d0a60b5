import pytest

from gin.coach.fairness import check_decks, check_fingerprint, daily_code
from gin.coach.fingerprint import digest, fingerprint
from gin.engine.errors import Malformed
from gin.engine.match import Match
from gin.engine.shuffle import deck_for, first_dealer
from tests.engine.deals import casual_match, rules


def test_the_fingerprint_of_a_code_is_fixed_for_good():
    # printf 'gin/fingerprint/gin' | sha256sum
    assert fingerprint("gin") == "bca0 943b cc5e a563 2cfb 4ec3 d0d3 30c8"


def test_a_fingerprint_may_be_written_down_in_any_way():
    shown = fingerprint("gin")
    for written in (shown, shown.upper(), shown.replace(" ", "-"), f" {shown}\n", digest("gin")):
        assert check_fingerprint("gin", written).passed
        assert not check_fingerprint("Gin", written).passed


@pytest.mark.parametrize("written", ["", fingerprint("gin")[:-1], "a" * 16 + "g" + "a" * 15])
def test_part_of_a_fingerprint_proves_nothing(written):
    with pytest.raises(Malformed, match="is not a fingerprint"):
        check_fingerprint("gin", written)


def test_two_cards_swapped_at_the_bottom_of_a_later_deck_are_caught():
    played = casual_match(rules(), 7)
    assert check_decks("7", played).passed
    first, second, *rest = played.hands
    swapped = second._replace(deck=(*second.deck[:50], second.deck[51], second.deck[50]))
    finding = check_decks("7", played._replace(hands=(first, swapped, *rest)))
    assert finding == (False, "The code does not deal the cards of hand 2.")


def test_the_first_dealer_is_checked_too():
    dealer = 1 - first_dealer("gin")
    played = Match.start(rules()).deal(dealer, deck_for("gin", 1, dealer))
    assert "the other player" in check_decks("gin", played).text


def test_the_daily_deal_changes_at_midnight_utc():
    assert [daily_code(86399), daily_code(86400)] == ["daily-1970-01-01", "daily-1970-01-02"]
