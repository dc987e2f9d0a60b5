"""Real storage that is denied or full, and two tabs."""

from playwright.sync_api import expect

from tests.browser.player import button, phase, saved, start, state, step, wait_for
from tests.browser.stored import downloaded, nearly_won, open_stats, prepare, stored, upload, win

DENY = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; )
    try { localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
DEAF = "addEventListener('storage', e => window.deaf && e.stopImmediatePropagation(), true)"


def notices(page):
    return page.locator("#notices")


def import_match(page, text):
    open_stats(page, "History")
    upload(page, button(page, "Import match"), text)


def go_home_and_back(page):
    before = state(page)
    button(page, "Home").click()
    button(page, "Play").click()
    expect(page.locator("#question")).to_contain_text("will wait for you")
    button(page, "Keep my match").click()
    button(page, "Continue match").click()
    expect(page.locator("body")).to_have_attribute("data-screen", "table")
    assert state(page) == before


def test_with_storage_denied_the_game_plays_and_says_so(page, problems):
    page.add_init_script(DENY)
    page.goto("?speed=instant")
    wait_for(page, "menu")
    # PyScript opens a database of its own as it starts, and does not catch the refusal.
    problems[:] = [problem for problem in problems if problem != "page error: SecurityError"]
    import_match(page, nearly_won())
    expect(notices(page)).to_contain_text("Match in progress: this cannot be saved")
    go_home_and_back(page)
    open_stats(page, "Backup")
    assert '"kind": "match"' in downloaded(page, button(page, "Back up now"))
    page.keyboard.press("Escape")
    win(page)
    expect(notices(page)).to_contain_text("Finished matches: this cannot be saved")
    open_stats(page, "History")
    expect(page.locator("#stats-status")).to_contain_text("turned off")
    expect(page.locator("#history-list li")).to_have_count(1)
    open_stats(page, "Backup")
    assert '"kind": "finished"' in downloaded(page, button(page, "Back up now"))


def test_with_storage_full_nothing_is_overwritten(page, server):
    prepare(page, match="damaged")
    page.evaluate(FILL)
    quota = {"origin": server.url.rstrip("/"), "quotaSize": 1}
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", quota)
    page.goto("./?speed=instant")
    expect(notices(page)).to_contain_text("could not be opened")
    import_match(page, nearly_won())
    expect(notices(page)).to_contain_text("Match in progress: this cannot be saved")
    win(page)
    expect(notices(page)).to_contain_text("Finished matches: this cannot be saved")
    assert stored(page, "match") == "damaged"

    # Once there is room again, the finished match is stored after all, and so is the next.
    page.evaluate("localStorage.removeItem('filler 0')")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": quota["origin"]})
    button(page, "Another match").click()
    expect(page.locator("#final")).to_be_hidden()
    assert not saved(page).match.over
    assert "damaged" in page.evaluate("Object.values(localStorage).filter(v => v.length < 99)")
    page.reload()
    open_stats(page, "History")
    expect(page.locator("#history-list li")).to_have_count(1)


def test_two_tabs_never_overwrite_each_other(page):
    page.context.add_init_script(DEAF)
    start(page)
    other = page.context.new_page()
    other.goto(page.url)
    assert state(other) == state(page)

    def caught_up():
        phase(page)
        expect(other.locator("body")).to_have_attribute("data-phase", phase(page))
        assert sorted(state(other)["cards"]) == sorted(state(page)["cards"])

    # A tab that slept through the news tries a move of its own, and catches up instead.
    other.evaluate("window.deaf = true")
    for _ in range(3):
        step(page)
    while phase(page) != "draw":
        step(page)
    progress = stored(page, "match")
    other.wait_for_function("text => localStorage['gin-rummy:/:match'] === text", arg=progress)
    step(other)
    caught_up()
    assert stored(other, "match") == progress

    other.evaluate("window.deaf = false")
    page.locator("#stock").click()
    caught_up()
