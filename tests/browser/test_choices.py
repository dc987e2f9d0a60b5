"""Links, house rules and Back: what the player chose is kept and obeyed."""

import json
import re

from playwright.sync_api import expect

from gin.coach.fingerprint import fingerprint
from gin.engine.record import Record, record_to_json, write_record
from gin.online.terms import SECRET_DIGITS
from tests.browser.player import (
    button,
    from_home,
    phase,
    resume,
    saved,
    show_choices,
    viewport,
    wait_for,
)
from tests.browser.stored import prepare
from tests.engine.deals import casual_match, match, rules

OWN = {"preset": "classic", "target": 200}
SETTINGS = json.dumps({"format": "gin-settings", "version": 1, "rules": OWN, "level": "expert"})
META = {"id": "old", "seat": 0, "level": "beginner", "deal": "old"}
FINISHED = write_record(Record(match("take", "knock TS", under=rules(target=50)), META))


def entries_for_dialogs(page, count):
    page.wait_for_function("count => (history.state?.depth ?? 0) === count", arg=count)


def test_play_pressed_while_loading_after_a_finished_match_deals_a_new_one(page):
    prepare(page, match=FINISHED)
    held = []
    page.route("**/core.pack", lambda route: held.append(route))
    page.goto("./?speed=instant", wait_until="domcontentloaded")
    button(page, "Play").click()
    held[0].continue_()
    assert phase(page) != "match-over"
    assert saved(page).meta["id"] != "old"


def test_a_shared_deal_fits_a_phone_and_back_closes_one_dialog_at_a_time(new_page, axe):
    page = new_page(viewport=viewport("phone"))
    prepare(page, settings=SETTINGS)
    page.goto("./?deal=gift&rules=modern&house=target:150,hollywood:true&level=beginner")
    wait_for(page, "menu")
    expect(page.get_by_role("heading", name="A shared deal")).to_be_visible()
    expect(button(page, "Play")).to_be_in_viewport(ratio=1)
    axe(page)
    from_home(page, "Fair deal")
    expect(page.locator('#fair [data-text="print"]')).to_have_text(fingerprint("gift"))
    axe(page)
    page.go_back()
    expect(page.locator("#fair")).to_be_hidden()

    show_choices(page)
    page.locator("#landing [name=rules]").select_option("modern")
    from_home(page, "House rules")
    editor = page.locator("#house-rules")
    editor.get_by_label("Start from").select_option("modern")
    editor.locator("[name=game_bonus]").fill("100")
    expect(editor.get_by_text("A shutout would pay")).to_be_in_viewport(ratio=1)
    axe(page)
    button(page, "Save").click()
    expect(page.locator("#question")).to_contain_text("Replace your house rules?")
    entries_for_dialogs(page, 2)
    page.go_back()
    expect(page.locator("#question")).to_be_hidden()
    expect(editor).to_be_visible()
    button(page, "Save").click()
    button(page, "Replace them").click()
    expect(editor).to_be_hidden()
    entries_for_dialogs(page, 0)

    page.evaluate("code => location.hash = `#join=${code}`", "a" * SECRET_DIGITS)
    expect(page.locator("#online-join")).to_be_visible()
    page.keyboard.press("Escape")
    entries_for_dialogs(page, 0)
    expect(page).not_to_have_url(re.compile("#join"))
    expect(page.locator("#online-join")).to_be_hidden()
    page.go_back()  # past the invite

    button(page, "Settings").click()
    entries_for_dialogs(page, 1)
    page.reload()
    expect(page.locator("#settings")).to_be_visible()
    page.go_back()
    expect(page.locator("#settings")).to_be_hidden()
    page.route("**/blank", lambda route: route.fulfill(body='<link rel="icon" href="data:,">'))
    page.go_back()
    assert page.url.endswith("/blank")


def test_a_frame_adds_nothing_to_its_hosts_history(server, host, new_page):
    frame = f'<link rel="icon" href="data:,"><iframe src="{server.url}" width=600 height=700>'
    blog = host({"index.html": frame.encode()})
    page = new_page(also=[server.url], base_url=blog.url.replace("127.0.0.1", "localhost"))
    page.goto("")
    game, before = page.frames[1], page.evaluate("history.length")
    button(game, "Settings").click()
    expect(game.locator("#settings")).to_be_visible()
    button(game, "Done").click()
    button(game, "Play").click()
    phase(game)
    assert page.evaluate("history.length") == game.evaluate("history.length") == before


def test_the_sheet_shows_three_games_and_opens_at_the_latest_hand(page, axe):
    played = casual_match(rules(hollywood=True, target=300), 3)
    resume(page, record_to_json(Record(played, {})))
    sheet, rows = page.locator("#sheet"), page.locator("#sheet-rows tr")
    games = [game.scores for game in played.standing.games]
    scores = [str(points) for side in zip(*games, strict=True) for points in side]
    for width, height in ((1440, 900), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        if width == 320:
            assert page.locator("#results").evaluate("e => e.scrollWidth <= e.clientWidth")
            button(page, "Menu").click()
        expect(sheet.get_by_role("columnheader", name="Intermediate")).to_be_visible()
        expect(page.locator("#sheet-score tr:nth-child(2) td")).to_have_text(scores)
        expect(page.locator("#sheet-earlier")).to_contain_text("earlier hands")
        expect(page.locator("#sheet-later")).to_be_hidden()
        expect(rows.last).to_be_in_viewport(ratio=0.9)
        assert sheet.evaluate("e => e.scrollWidth <= e.clientWidth")
    axe(page)
    sheet.evaluate("e => e.scrollTop = 0")
    expect(page.locator("#sheet-later")).to_be_visible()
    expect(page.locator("#sheet-earlier")).to_be_hidden()
    page.go_back()
    expect(page.locator("#drawer")).to_be_hidden()
    assert phase(page) == "match-over"
