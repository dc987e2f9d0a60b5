import pytest

from gin.coach.fairness import Finding, audit, check_decks, check_fingerprint
from gin.coach.fingerprint import digest, fingerprint
from gin.engine.errors import Malformed
from gin.engine.match import Match
from gin.engine.shuffle import deck_for, first_dealer
from gin.text.fairness import worded
from tests.engine.deals import casual_match, rules


def test_the_fingerprint_of_a_code_is_fixed_for_good():
    # printf 'gin/fingerprint/gin' | sha256sum
    assert fingerprint("gin") == "bca0 943b cc5e a563 2cfb 4ec3 d0d3 30c8"


def test_a_fingerprint_may_be_written_down_in_any_way():
    shown = fingerprint("gin")
    for written in (shown, shown.upper(), shown.replace(" ", "-"), f" {shown}\n", digest("gin")):
        assert check_fingerprint("gin", written).passed
        assert not check_fingerprint("Gin", written).passed


@pytest.mark.parametrize("written", ["", fingerprint("gin")[:13], "a" * 16 + "g" + "a" * 15])
def test_less_than_the_table_shows_proves_nothing(written):
    with pytest.raises(Malformed, match="is not a fingerprint"):
        check_fingerprint("gin", written)


@pytest.mark.parametrize(
    "written", ["bca0 943b cc5e", "bca0 943b cc5e…", "Fingerprint BCAO 943B CC5E..."]
)
def test_what_the_table_shows_is_accepted_for_what_it_is(written):
    finding = check_fingerprint("gin", written)
    assert finding.passed and "these 12 characters" in worded(finding)
    assert not check_fingerprint("rum", written).passed


FRESH = "k7m2p9q-4rstuvw-xyz2345-6789abc"


@pytest.mark.parametrize(
    ("code", "typed", "difference"),
    [
        (FRESH, f" {FRESH}\n", "spacing"),
        (FRESH, FRESH.replace("-", " "), "spacing"),
        (FRESH, FRESH.replace("-", ""), "spacing"),
        (FRESH, FRESH.replace("-", " – "), "spacing"),
        (FRESH, FRESH.capitalize(), "capitals"),
        (FRESH, f"{FRESH.upper()}\u00a0", "spacing and capitals"),
        ("Shop window", "shop  window", "spacing and capitals"),
        ("shop window ", "shop window", "spacing"),
        ("x" * 64, "x" * 64 + " ", "spacing"),
    ],
)
def test_a_code_that_differs_only_in_spacing_or_capitals_is_not_accused(code, typed, difference):
    checked, (note, finding) = audit(typed, fingerprint(code))
    assert (checked, note.passed, finding.passed) == (code, True, True)
    assert f"differs only in {difference} from {code!r}" in worded(note)


def test_a_code_that_fits_as_typed_is_left_as_it_is():
    assert audit(" Gin ", fingerprint(" Gin ")) == (" Gin ", [Finding("fits")])


def test_the_matchs_own_code_is_a_spelling_but_never_stands_in_for_another_code():
    shown = fingerprint("McGin")
    assert audit("mcgin", shown, known="McGin").code == "McGin"
    assert audit("rum", shown, known="McGin").findings == [Finding("does-not-fit")]


def test_the_fingerprint_and_the_cards_must_fit_the_same_spelling():
    switched = Match.start(rules()).deal_from("GIN")
    assert not audit("GIN", fingerprint("gin"), switched).findings[-1].passed
    assert audit("gin ", None, switched).code == "GIN"


def test_two_cards_swapped_at_the_bottom_of_a_later_deck_are_caught():
    played = casual_match(rules(), 7)
    assert check_decks("7", played).passed
    first, second, *rest = played.hands
    swapped = second._replace(deck=(*second.deck[:50], second.deck[51], second.deck[50]))
    finding = check_decks("7", played._replace(hands=(first, swapped, *rest)))
    assert (finding.passed, worded(finding)) == (
        False,
        "The code does not deal the cards of hand 2.",
    )


def test_the_first_dealer_is_checked_too():
    dealer = 1 - first_dealer("gin")
    played = Match.start(rules()).deal(dealer, deck_for("gin", 1, dealer))
    assert "the other player" in worded(check_decks("gin", played))
