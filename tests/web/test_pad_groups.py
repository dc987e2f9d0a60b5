"""The score pad for three, for partners and for a round robin."""

import json
import random

import pytest

from gin.engine import groups
from gin.engine.errors import GinError
from gin.profile.pads import PADS, Pad
from gin.web.features.pad import keypad, model, sheet_model
from tests.engine.deals import rules
from tests.web import saved_data
from tests.web.pseudo_language import english_in
from tests.web.test_score_pad import FIXTURE, press, sheet, stored_pads

NAMES = ("Ann", "Bob", "Cy", "Di")


def type_names(page, within, names):
    for number, name in enumerate(names, 1):
        page.set(f"{within} .pad-names label:nth-child({number}) input", name)


def start(open_page, kind, names, **options):
    page = open_page(query="#score-pad", **options)
    assert not page.shows("#pad-way")
    page.click("#pad-others")
    page.set("#pad-way", kind)
    type_names(page, "#pad", names)
    page.click("#pad-start")
    return page


def play(page, *hands):
    for keys in hands:
        press(page, keys)


def reloaded(open_page, page):
    return open_page(query="#score-pad", stored=page.stored, databases=page.browser.databases)


def test_cutthroat_says_who_is_next_and_settles_a_shutout(open_page):
    page = start(open_page, "cutthroat", NAMES[:3])
    assert page.text("#pad-pairing") == "Ann plays Bob · Cy sits out"
    play(page, "Ann, 8, 5, OK")
    assert page.heard.endswith("Ann: 0, Bob: 13, Cy: 0. Bob plays Cy · Ann sits out")
    play(page, "No score", "Cy, Gin, 8, 5, OK")
    assert sheet(page) == [
        ["1. Undercut Ann: 8, Bob: 5", "", "13", ""],
        ["2. No score Bob – Cy", "", "", ""],
        ["3. Gin Cy: 0, Bob: 85", "", "", "105"],
        ["Points", "0", "13", "105"],
        ["Hands won, 20 each", "", "+20", "+20"],
        ["Game bonus", "", "", "+100"],
        ["Total", "0", "33", "225"],
    ]
    assert page.texts("#pad-over [data-text]") == [
        "Cy wins the match",
        "Ann: 0, Bob: 33, Cy: 225",
        "Won or lost in all — Ann: −358, Bob: −159, Cy: +517",
        "That includes 100 from Ann, who was shut out.",
    ]


def test_a_correction_never_gives_a_later_hand_to_other_players(open_page):
    page = start(open_page, "cutthroat", NAMES[:3])
    play(page, "Ann, 4, 9, OK", "Ann, 1, 9, OK", "Bob, 2, 1")
    page.click('#pad-lines [value="0"]')
    play(page, "Knocker Ann, Bob")
    assert sheet(page)[1] == ["2. Knock Ann: 1, Cy: 9", "8", "", ""]
    page.click('#pad-lines [value="1"]')
    play(page, "Ann plays Cy · Bob sits out, Bob plays Cy")
    assert page.text("#pad-question") == "Who knocked?"
    play(page, "Cy")
    assert sheet(page)[-1] == ["Score", "0", "5", "8"]
    assert page.texts("#pad-parts b")[1:3] == ["Bob", "2"]  # the hand that was half entered
    assert page.text("#pad-pairing") == "Ann plays Bob · Cy sits out"


def test_the_box_settles_with_each_captain_and_passes_on(open_page):
    page = start(open_page, "chouette", NAMES[:3])
    play(page, "Ann, 4, 9, OK", "Cy, 1, 5, 1, OK", "Cy, Gin, 3, 0, OK")
    assert page.texts("#pad-over [data-text]")[:3] == [
        "Team Bob & Cy wins the match",
        "Ann: 25, Bob & Cy: 240",
        "Won or lost in all — Ann: −430, Bob: +215, Cy: +215",
    ]
    page.press("Another match")
    assert page.texts("#pad-table .player") == ["Bob", "Cy Ann"]


def test_partners_enter_either_hand_first_and_change_opponents(open_page):
    page = start(open_page, "partners", NAMES)
    assert page.text("#pad-terms") == "Partners · Classic, to 125"
    assert page.text("#pad-pairing") == "Ann plays Cy · Bob plays Di"
    play(page, "Bob plays Di, Di, 5, 1, 5, OK", "Ann, 4, 1")
    page = reloaded(open_page, page)
    play(page, "6, OK")
    assert sheet(page) == [
        ["1. Knock Di: 5, Bob: 15", "", "(10)"],
        ["1. Knock Ann: 4, Cy: 16", "(12)", ""],
        ["Net", "2", ""],
        ["Score", "2", "0"],
    ]
    assert page.text("#pad-pairing") == "Ann plays Di · Bob plays Cy"
    play(page, "Ann plays Di, Ann, Gin, 8, 0, OK", "No score")
    assert sheet(page)[-1] == ["Score", "102", "0"]
    page.click('#pad-lines [value="2"]')
    play(page, "Ann plays Di, Ann plays Cy")
    assert sheet(page)[4][0] == "2. No score Bob – Di"
    page.click('#pad-lines [value="1"]')
    play(page, "Delete")
    assert page.text("#question-text") == "Di: 5, Bob: 15 · Ann: 4, Cy: 16"
    page.press("Delete")
    assert [row[1] for row in sheet(page)] == ["(100)", "", "100", "100"]


@pytest.mark.parametrize("way", ["cutthroat", "chouette", "partners"])
def test_any_presses_leave_a_pad_that_draws_and_is_stored_whole(way):
    rng = random.Random(way)
    under = rules("oklahoma", hollywood=way != "cutthroat")
    pad = Pad("p", "", NAMES[: groups.players_needed(way)], under, way=way)
    answers = {
        "players": lambda: keypad.played_by(pad, rng.randrange(len(pad.choices))),
        "upcard": lambda: keypad.enter(pad, upcard=rng.randrange(52)),
        "knocker": lambda: keypad.knocked(pad, rng.randrange(2)),
        "own": lambda: keypad.knocker_count(pad, rng.choice("0123")),
        "other": lambda: keypad.type_key(keypad.type_key(pad, rng.choice("159")), "Enter"),
        None: lambda: keypad.correct(pad, 0),
    }
    others = [
        lambda: keypad.correct(pad, rng.randrange(len(pad.lines))) if pad.lines else pad,
        lambda: keypad.choose_part(pad, rng.choice(["players", "upcard", "knocker", "other"])),
        lambda: keypad.no_score(pad) if pad.asking == "knocker" else keypad.cancel(pad),
        lambda: keypad.delete_line(pad),
    ]
    for _ in range(400):
        pad = (answers[pad.asking] if rng.random() < 0.75 else rng.choice(others))()
        assert PADS.format.load(PADS.format.dump(pad)) == pad
        assert model.keys(pad).question and model.who_plays(pad) and sheet_model.sheet(pad).foot
        if way == "partners":
            for one, other in zip(pad.lines[::2], pad.lines[1::2], strict=False):
                assert sorted(one.players + other.players) == [0, 1, 2, 3]
    assert len(pad.lines) > 10


def test_what_cannot_start_says_why(open_page):
    page = start(open_page, "round-robin", ("Ann", "", "Bob"))
    assert page.text("#pad-group [role=alert]") == "A round robin needs at least three names."
    type_names(page, "#pad", ("Ann", " ANN", "Bob"))
    page.press("Start")
    assert page.text("#pad-group [role=alert]") == "Each player needs a different name."
    page = start(open_page, "cutthroat", (), settings={"rules": {"hollywood": True}})
    assert "Hollywood" in page.text("#pad-setup-problem") and not stored_pads(page)


def standings(page):
    rows = page.find("#pad-placings").children
    return [" ".join(cell.textContent for cell in row.children).strip() for row in rows]


def test_a_round_robin_is_played_renamed_backed_up_and_deleted(open_page):
    page = start(open_page, "round-robin", ("Amn", "<b>Bob", "Cy"))
    assert page.text("#pad-robin-status") == "To play in round 1: Amn plays <b>Bob"
    assert page.texts("#pad-rounds h3")[0] == "Round 1 Cy sits out"
    play(page, "Amn plays <b>Bob, Amn, Gin, 8, 0, OK")
    page.click("#pad-table .player button")
    type_names(page, "#names", ["Ann"])
    page.press("Save")
    assert page.text("#pad-verdict") == "Ann wins the match"
    play(page, "Standings, Ann plays Cy, Cy, Gin, 9")
    page = reloaded(open_page, page)
    play(page, "0, OK, Standings, <b>Bob plays Cy, Standings")
    assert standings(page) == ["1 Cy 1/1 +330", "2 Ann 1/2 −10", "3 <b>Bob 0/1 −320"]
    assert standings(reloaded(open_page, page)) == standings(page)

    play(page, "Print")
    assert page.browser.printed == 1

    play(page, "New match, Start, Close")  # which must not take the blank pad of the last match
    other = open_page()
    saved_data.restore(other, saved_data.backed_up(page))
    assert len(stored_pads(other)) == 4
    other = reloaded(open_page, other)
    other.do(lambda: other.app.actions.run("pad.new"))
    assert len(other.texts("#pad-pads li")) == 2
    other.press("Delete: Round robin of 3 players")
    other.press("Delete")
    assert len(other.texts("#pad-pads li")) == len(stored_pads(other)) == 1


def on_two_devices(open_page):
    """One round robin, open on both, with no match scored yet."""
    here, there = start(open_page, "round-robin", NAMES), open_page()
    play(here, "Close")
    saved_data.restore(there, saved_data.backed_up(here))
    return reloaded(open_page, here), reloaded(open_page, there)


def test_matches_that_were_scored_on_two_devices_come_together(open_page):
    here, there = on_two_devices(open_page)
    play(there, "Ann plays Bob, Ann, Gin, 8, 0, OK, Close")
    play(here, "Cy plays Di, Di, Gin, 9, 0, OK, Standings, Ann plays Bob, Standings, Close")
    saved_data.restore(here, saved_data.backed_up(there))
    assert standings(reloaded(open_page, here))[:2] == ["1 Di 1/1 +330", "2 Ann 1/1 +320"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_score_that_was_corrected_on_another_device_is_the_one_that_counts(open_page, order):
    here, there = open_page(), start(open_page, "round-robin", NAMES)
    play(there, "Ann plays Bob, Ann, Gin, 8, 0, OK, Close")
    backups = [saved_data.backed_up(there)]
    there = reloaded(open_page, there)
    there.click('#pad-lines [value="0"]')
    play(there, "Bob 80, 9, 0, OK, Standings, Close")
    backups.append(saved_data.backed_up(there))
    for backup in backups[::order]:
        saved_data.restore(here, backup)
        here = open_page(stored=here.stored, databases=here.browser.databases)
    here = reloaded(open_page, here)
    here.do(lambda: here.app.actions.run("pad.new"))
    assert len(here.texts("#pad-pads li")) == 2  # the round robin, and the score as it first was
    here.click('#pad-pads li button:not([value*="."])')
    assert standings(here)[0] == "1 Ann 1/1 +330"
    here.click('#pad-rounds [value*=".0.1"]')
    assert sheet(here)[-1] == ["Total", "330", "0"]

    play(here, "Standings, New match")
    here.press("Delete: Round robin of 4 players")
    here.press("Delete")
    assert not stored_pads(here)


def test_a_match_that_was_only_looked_at_gives_way_to_its_score(open_page):
    here, there = on_two_devices(open_page)
    play(there, "Ann plays Bob, Ann, Gin, 8, 0, OK, Close")
    play(here, "Ann plays Bob, Ann, Cancel, Standings, Close")
    saved_data.restore(here, saved_data.backed_up(there))
    assert standings(reloaded(open_page, here))[0] == "1 Ann 1/1 +320"
    assert len(stored_pads(here)) == 1


def test_a_key_outlasts_a_reload_that_comes_before_the_database_has_it(open_page):
    page = start(open_page, "two", ())
    play(page, "Player 1, Gin")
    for typed in ("8", "81"):
        page.wait(1)
        page.browser.database("pad").full = True
        play(page, typed[-1])
        page.browser.database("pad").full = False
        page = reloaded(open_page, page)
        assert page.text("#pad-parts [aria-current=step] b") == f"{typed}_"


def test_the_second_version_of_the_format_opens():
    text = (FIXTURE.parent / "pad-2.json").read_text()
    pad = PADS.format.load(text)
    assert (pad.standings[-1].scores, pad.names_in(pad.line)) == ((2, 0), ("Ann", "Zoë"))
    assert json.loads(PADS.format.dump(pad)) == json.loads(text)
    for whole, damaged in [("[1, 3]", "[0, 1]"), ("partners", "pairs"), ('"Cy", ', "")]:
        with pytest.raises(GinError):
            PADS.format.load(text.replace(whole, damaged))


@pytest.mark.parametrize("kind", ["cutthroat", "chouette", "partners", "round-robin"])
def test_no_english_is_left(open_page, language, kind):
    names = ("q", "qq", "qqq", "qqqq")[: 4 if kind == "partners" else 3]
    assert english_in(start(open_page, kind, names, sources=language)) == set()
