"""The score pad: its keys, its sums against the engine's, and what it keeps."""

import json
from pathlib import Path

import pytest

from gin.engine.errors import GinError, NewerVersion
from gin.profile.pads import PADS, Line, Pad
from gin.store.declarations import Item
from gin.web.features.pad import keypad, sheet_model
from tests.engine.deals import casual_match, rules
from tests.web import saved_data
from tests.web.pseudo_language import english_in

FIXTURE = Path(__file__).parents[1] / "fixtures/score-pad-1.json"


def pad(*lines, preset="classic", names=("Ann", "Bob"), date="2026", **house):
    """A line is the knocker's seat, their count and the other's."""
    written = tuple(Line(knocker=seat, own=own, other=other) for seat, own, other in lines)
    return Pad("p", date, names, rules(preset, **house), written)


def storage(*pads):
    """As a reload finds them before the database has them."""
    return {f"pad:{pad.id}": json.dumps(PADS.row(Item(pad))._asdict()) for pad in pads}


def stored_pads(page):
    return [PADS.format.load(row.head) for row in page.browser.database("pad").rows.values()]


def at_pad(open_page, *lines, **terms):
    stored = storage(pad(*lines, **terms))
    return open_page(query="#score-pad", stored=stored)


def press(page, keys):
    for key in keys.split(", "):
        if key in page.texts("#pad-who [data-text]"):  # a name heads its column too
            seat = page.texts("#pad-who button").index(key)
            page.click(f'#pad-who [value="{seat}"]', wait=0)
        else:
            page.press(key, wait=0)


def sheet(page):
    rows = page.document.querySelectorAll("#pad-table tbody:not(thead) tr, #pad-total tr")
    return [[" ".join(cell.textContent.split()) for cell in row.children] for row in rows]


def test_a_hand_takes_five_taps_and_the_engine_does_the_sums(open_page):
    page = open_page()
    page.press("Score pad")
    page.set("#pad input:nth-child(1)", " Ann ")
    page.press("Start")
    for keys in ("Ann, 4, 2, 5, OK", "Ann, 8, 5, OK", "No score", "Ann, Gin, 6, 0, OK"):
        press(page, keys)
    assert sheet(page) == [
        ["1. Knock Ann: 4, Player 2: 25", "21", ""],
        ["2. Undercut Ann: 8, Player 2: 5", "", "13"],
        ["3. No score", "", ""],
        ["4. Gin Ann: 0, Player 2: 60", "80", ""],
        ["Points", "101", "13"],
        ["Hands won, 20 each", "+40", "+20"],
        ["Game bonus", "+100", ""],
        ["Total", "241", "33"],
    ]
    assert page.text("#pad-verdict") == "Ann wins the match"
    assert page.heard.endswith("Gin. 80 points to Ann. Ann: 241, Player 2: 33.")
    assert page.browser.awake
    page.press("Another match")
    assert sheet(page) == [["Score", "0", "0"]] and len(stored_pads(page)) == 2
    page.press("Close")
    assert not page.browser.awake


@pytest.mark.parametrize(
    "under",
    [
        rules("modern"),
        rules("oklahoma", ace_limit=1, hollywood=True, target=40, gin_boxes=2, undercut_boxes=1),
        rules(shutout_doubles=True, target=30, eleven_cards=True, fiftieth_card=True),
    ],
)
def test_the_counts_of_a_played_match_give_its_totals(under):
    match, entry = casual_match(under, seed=3), pad()._replace(rules=under)
    for hand in match.hands:
        result = hand.result
        if entry.asking == "upcard":
            entry = keypad.enter(entry, upcard=hand.table.upcard)
        if not result.shown:
            entry = keypad.no_score(entry)
            continue
        own, other = (result.shown[seat].deadwood for seat in (result.knocker, 1 - result.knocker))
        entry = keypad.knocked(entry, result.knocker)
        entry = keypad.knocker_count(entry, "big" if result.outcome == "big-gin" else own)
        for key in (*str(other), "Enter"):
            entry = keypad.type_key(entry, key)
    assert entry.asking is None and entry.standings[-1] == match.standing


def test_an_impossible_entry_is_explained_and_kept_even_by_a_reload(open_page):
    page = at_pad(open_page, preset="oklahoma")
    press(page, "5♠, Bob, 8")
    page = open_page(query="#score-pad", stored=page.stored, databases=page.browser.databases)
    assert page.text("#pad-problem") == "8 is too much to knock: the limit is 5."
    assert page.texts("#pad-parts b") == ["5♠", "Bob", "8", "–"]
    press(page, "Upcard 5♠, 9♠, 9, 9, OK")
    assert page.text("#pad-problem") == "Ten cards cannot count more than 98."
    press(page, "1, 9, OK")
    assert sheet(page)[0] == ["1. Knock Bob: 8, Ann: 19 ♠×2", "", "22"]
    press(page, "A, Ann, 11+, 1, 2, OK")
    assert page.text("#pad-problem") == "12 is too much: only gin ends this hand."


@pytest.mark.parametrize("typed", ["125", "-5", "2.5", "2,5", "1e1", "2o", "000005"])
@pytest.mark.parametrize("before", ["Ann", "Ann, 4"])
def test_what_is_no_count_is_explained_and_never_written_as_another(open_page, before, typed):
    page = at_pad(open_page)
    press(page, before)
    for key in typed:
        page.key(key)
    assert page.text("#pad-problem") == "A count is a whole number from 0 to 98."
    page.key("Enter")
    assert page.text("#pad-problem") and sheet(page) == [["Score", "0", "0"]]
    assert typed[:5] in page.text("#pad-parts [aria-current=step] b")


def test_a_half_typed_count_outlasts_a_reload_even_in_a_correction(open_page):
    page = at_pad(open_page, (0, 4, 25))
    page.click('#pad-lines [value="0"]')
    press(page, "Bob 25, 3")
    page = open_page(query="#score-pad", stored=page.stored, databases=page.browser.databases)
    press(page, "1, OK")
    assert sheet(page)[0] == ["1. Knock Ann: 4, Bob: 31", "27", ""]


def test_a_name_can_be_corrected(open_page):
    page = at_pad(open_page, (0, 4, 25), names=("Amn", "Bob"))
    page.click("#pad-table .player button")
    page.set("#names input", "bob")
    page.press("Save")
    assert page.text("#names [role=alert]") == "The two names must be different."
    page.set("#names input", "Ann")
    page.press("Save")
    for each in (
        page,
        open_page(query="#score-pad", stored=page.stored, databases=page.browser.databases),
    ):
        assert each.texts("#pad-table .player") == ["Ann", "Bob"]
        assert sheet(each)[0] == ["1. Knock Ann: 4, Bob: 25", "21", ""]


def test_any_line_can_be_corrected_or_deleted_and_the_end_moves_with_it(open_page):
    page = at_pad(open_page, (0, 4, 25), (1, 2, 12), (0, 1, 30), target=60)
    press(page, "Bob")
    page.click('#pad-lines [value="0"]')
    press(page, "Bob 25, 7, 5, OK")
    assert sheet(page)[1] == ["2. Knock After the end: not counted", "", ""]
    assert sheet(page)[-2:] == [["Shutout bonus", "+200", ""], ["Total", "291", "0"]]
    page.click('#pad-lines [value="0"]')
    press(page, "Delete")
    page.press("Delete")
    assert sheet(page)[-1] == ["Score", "29", "10"]
    assert page.text("#pad-question") == "Bob’s deadwood?"
    for key in ("3", "Enter", "1", "Backspace", "2", "0", "Enter"):
        page.key(key)
    assert sheet(page)[-1] == ["Score", "29", "27"]


def test_hollywood_has_three_columns_each():
    sheet = sheet_model.sheet(pad((0, 1, 11), (0, 1, 21), (1, 1, 6), (0, 1, 31), hollywood=True))
    assert sheet.hands[1].cells == ["20", "20", "", "", "", ""]
    assert sheet.foot == [("Score", ["60", "50", "30", "5", "0", "0"])]


def test_a_hollywood_game_that_closes_is_ticked_and_announced():
    closed = pad((0, 1, 11), (0, 1, 21), hollywood=True, target=30)
    assert sheet_model.sheet(closed).foot[1] == ("Game won", ["✓", "", "", "", "", ""])
    assert sheet_model.news(closed, 1).endswith("Ann wins game 1, 270 to 0 with bonuses.")


def test_a_hand_is_scored_from_both_hands(open_page):
    page = at_pad(open_page)
    page.press("Check the hands")
    page.set("#pad-hands textarea", "4H 5H 6H 9C 9D 9S JS QS KS AC KH")
    assert page.text(".picker-problems") == "A hand has ten cards. Leave out the discard."
    page.set('#pad-hands [value="KH"]', False)
    page.set("#pad-hands textarea", "7H 8H 2C 2D 2S TC JC QC KD 4D")
    assert page.texts("#pad-ruling small") == ["deadwood 1", "laid off 7♥ 8♥, deadwood 14"]
    assert page.text("#pad-ruling > p") == "Knock 14 − 1 = 13"
    page.press("Use these counts")
    press(page, "Bob")
    assert sheet(page)[0] == ["1. Knock Bob: 1, Ann: 14", "", "13"]


def test_it_is_in_the_backup(open_page):
    page, other = at_pad(open_page, (0, 4, 25)), open_page()
    page.press("Close")
    assert "Also restored: Score pads." in saved_data.restore(other, saved_data.backed_up(page))
    assert stored_pads(other) == stored_pads(page) != []


def test_a_pad_that_went_on_differently_on_two_devices_is_kept_twice_in_either_order(open_page):
    def merged(here, theirs):
        page, file = (
            open_page(stored=storage(here)),
            saved_data.backed_up(open_page(stored=storage(theirs))),
        )
        for _ in range(2):
            saved_data.restore(page, file)
        return sorted(each.lines for each in stored_pads(page))

    early, other = pad((0, 4, 25), date="1"), pad((1, 4, 25), date="1")
    late = pad((0, 4, 25), (1, 2, 9), date="2")
    assert merged(early, late) == merged(late, early) == [late.lines]
    assert merged(other, late) == merged(late, other) == [late.lines, other.lines]


def test_the_first_version_of_the_format_opens_and_no_other():
    text = FIXTURE.read_text("utf-8")
    read = PADS.formerly["score-pad"].load
    ((stored, _),) = read(text)
    assert stored.standings[-1].scores == (42, 13) and stored.entry.knocker == 1
    with pytest.raises(NewerVersion):
        read(json.dumps(json.loads(text) | {"version": 2}))
    with pytest.raises(GinError, match="line 1 of the score pad is impossible"):
        read(text.replace('"own": 4', '"own": 9'))


def test_no_english_is_left(open_page, language):
    stored = storage(pad((0, 0, 98), names=("q", "qq")))
    page = open_page(query="#score-pad", stored=stored, sources=language)
    escaped = english_in(page)
    for action in ("correct", "hands"):
        page.click(f'[data-action="pad.{action}"]')
    page.do(lambda: page.app.actions.run("pad.new"))
    assert escaped | english_in(page) == set()
