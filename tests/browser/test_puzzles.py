"""Puzzles in the real page: the set's download, the keyboard, and room for the pane."""

from playwright.sync_api import expect

from tests.browser.player import MY_TURN, button, from_home, wait_for

_CLIPPED = """() => [...document.querySelectorAll("#puzzle, #hand, #puzzle-after button")]
  .filter(part => {
    const box = part.getBoundingClientRect();
    return !box.width || box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  }).length"""


def test_the_set_loads_when_asked_for_and_a_puzzle_is_played_by_keyboard(page, axe):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("?speed=instant")
    wait_for(page, "menu")
    assert not any("puzzles" in url for url in fetched)
    from_home(page, "Puzzles")
    expect(page.locator("#puzzles-own")).to_have_attribute("aria-disabled", "true")
    axe(page)
    page.locator('#puzzles [value="missed-take"]').press("Enter")
    expect(page.locator("#puzzle-question")).to_be_visible()
    assert page.locator("body").get_attribute("data-phase") in MY_TURN
    page.keyboard.press("t")
    expect(page.locator("#puzzle-verdict")).to_have_text("Correct")
    expect(button(page, "Next puzzle")).to_be_focused()
    axe(page)
    for width, height in ((320, 568), (667, 331), (820, 1180)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"!({_CLIPPED})()")
    page.keyboard.press("Enter")
    expect(page.locator("#puzzle-question")).to_be_visible()
