import pytest

from gin.engine.cards import NAMES, label, names
from gin.engine.errors import Malformed
from gin.engine.melds import arrangements, best_melds, is_meld, least_deadwood
from gin.engine.notation import one_card
from gin.engine.showdown import settle
from gin.text.cards import spoken
from tests.engine.deals import cards, rules


def written(melds):
    return sorted(names(meld, "-") for meld in melds)


@pytest.mark.parametrize("text", ["TD", "td", "10d", "10♦", " 10♦\ufe0f ", "T♢"])
def test_a_card_is_read_however_it_is_typed(text):
    card = one_card(text)
    assert (NAMES[card], label(card), spoken(card)) == ("TD", "10♦", "ten of diamonds")


@pytest.mark.parametrize("text", ["", "1H", "11S", "TX", "2C 3C", "??"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(Malformed, match="is not a card"):
        one_card(text)


@pytest.mark.parametrize("meld", ["AS 2S 3S", "JC QC KC", "7C 7D 7H", "7C 7D 7H 7S"])
def test_melds(meld):
    assert is_meld(cards(meld))


@pytest.mark.parametrize("group", ["QS KS AS", "QC KC AD", "KC AD 2D", "7C 7D", "4H 5H 6S", ""])
def test_not_melds(group):
    assert not is_meld(cards(group))


@pytest.mark.parametrize(
    ("held", "least"),
    [
        ("AS 5D JC QH KS", 36),
        ("5H 6H 7H 7C 7D", 11),  # the seven serves one meld only
        ("5H 6H 7H 7C 7D 7S", 0),
        ("AC 2C 3C 4C 5C 6C 7C 8C 9C TC", 0),
        ("QC KC AD 2D", 23),
    ],
)
def test_least_deadwood(held, least):
    assert least_deadwood(cards(held)) == least


def test_the_default_melds_leave_the_fewest_openings():
    held = cards("4H 5H 6H 7H 7C 7D 7S")
    assert len(arrangements(held)) == 2
    assert written(best_melds(held)) == ["4H-5H-6H", "7C-7D-7H-7S"]


def test_three_sets_are_shown_rather_than_three_runs():
    held = cards("5C 6C 7C 5D 6D 7D 5H 6H 7H")
    assert written(best_melds(held)) == ["5C-5D-5H", "6C-6D-6H", "7C-7D-7H"]


def test_the_knockers_discard_is_no_opening():
    held = cards("AC 2C 3C AD 2D 3D AH 2H 3H")
    assert written(best_melds(held, cards("4C"))) == ["AC-2C-3C", "AD-2D-3D", "AH-2H-3H"]
    assert written(best_melds(held, cards("AS"))) == ["2C-2D-2H", "3C-3D-3H", "AC-AD-AH"]


def showdown(knocker, defender):
    melds = tuple(cards(group) for group in knocker.split() if "-" in group)
    return settle(rules(), 1, 0, cards(knocker), melds, cards(defender))


def test_the_defender_lays_off_twice_on_one_run():
    result = showdown("4H-5H-6H 9C-9D-9S JS-QS-KS AC", "7H 8H 2C 2D 2S TC JC QC KD 4D")
    assert [(NAMES[card], onto) for card, onto in result.layoffs] == [("7H", 0), ("8H", 0)]
    assert result.points == 13


def test_a_card_that_fits_a_set_and_a_run_goes_on_the_run():
    result = showdown("7C-7D-7S 4H-5H-6H JS-QS-KS AC", "7H 8H 2C 2D 2S TC JC QC KD 4D")
    assert [(NAMES[card], onto) for card, onto in result.layoffs] == [("7H", 1), ("8H", 1)]


def test_nothing_is_laid_off_against_gin():
    result = showdown("3H-4H-5H-6H 9C-9D-9S JS-QS-KS", "7H 8H 2C 2D 2S TC JC QC KD 4D")
    assert (result.outcome, result.layoffs, result.points) == ("gin", (), 29 + 20)
