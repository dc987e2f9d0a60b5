"""Plays the page by clicking, as a person would."""

import json
from pathlib import Path

from gin.engine.cards import NAMES, mask_of, parse_card
from gin.engine.melds import least_deadwood
from gin.engine.record import read_record

SIZES = {
    "phone": (360, 640),
    "phone-wide": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
    "frame": (480, 480),
}
MY_TURN = ("offer", "draw", "discard")
_AUTOPLAY = Path(__file__).parents[2] / "tools/autoplay.js"
_BLANK = '<link rel="icon" href="data:,">'
_STATE = """() => {
  const phase = document.body.dataset.phase;
  return !["loading", "waiting"].includes(phase) && {
    phase,
    cards: [...document.querySelectorAll("#hand [data-card]")].map(card => card.dataset.card),
    top: document.querySelector("#pile-cards > :last-child")?.dataset.key,
    taken: phase === "discard"
      && document.querySelector("#last-turn").textContent.startsWith("You took")
      && document.querySelector("#hand .drawn")?.dataset.card,
    mayTake: document.querySelector("#discard-pile").ariaDisabled === "false",
    mayKnock: document.querySelector("#knock").ariaDisabled === "false",
  };
}"""


def viewport(size):
    return dict(zip(("width", "height"), SIZES[size], strict=True))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_home(page, name):
    """Presses a button in one of Home's menus, or under its Change."""
    listed = page.locator("dialog.menu", has=page.get_by_text(name, exact=True))
    if listed.count():
        page.locator(f'#landing [value="{listed.get_attribute("id")}"]').click()
    else:
        show_choices(page)
    button(page, name).click()


def show_choices(page):
    """Unfolds the opponents and the rules on Home."""
    if page.locator("#match-options:not([open])").count():
        page.locator("#match-options summary").click()


def card(page, name):
    return page.locator(f'#hand [data-card="{name}"]')


def state(page):
    """Waits until the page wants something from the player. `page` may be a frame."""
    return page.wait_for_function(_STATE).json_value()


def phase(page):
    return state(page)["phase"]


def wait_for(page, name):
    """Looks at every frame, where `expect` would soon look only once a second."""
    page.wait_for_function("name => document.body?.dataset.phase === name", arg=name)


def close_dialog(page):
    """Waits for the page's step back in the history, which would abort a navigation begun now."""
    entry = page.evaluate("navigation.currentEntry.index")
    page.keyboard.press("Escape")
    page.wait_for_function("entry => navigation.currentEntry.index < entry", arg=entry)


def start(page, query="deal=test&speed=instant"):
    page.goto(f"?{query}")
    wait_for(page, "menu")
    button(page, "Play").click()
    page.wait_for_function("document.body.dataset.phase !== 'menu'")
    return phase(page)


def saved(page):
    """The stored match, as an engine record."""
    return read_record(page.evaluate("localStorage.getItem('gin-rummy:/:match')"))


def moves(page):
    """The moves of the saved hand."""
    return [str(move) for move in saved(page).match.hand.moves]


def resume(page, record, query="speed=instant", **settings):
    """Opens the page with this record, as JSON, as the saved match."""
    meta = {"id": "test", "seat": 0, "level": "intermediate", "deal": "test"}
    stored = {"match": record | {"meta": meta | record.get("meta", {})}}
    if settings:
        stored["settings"] = {"format": "gin-settings", "version": 1, **settings}
    page.route("**/blank", lambda route: route.fulfill(body=_BLANK, content_type="text/html"))
    page.goto("blank")
    for key, value in stored.items():
        page.evaluate("e => localStorage.setItem(...e)", [f"gin-rummy:/:{key}", json.dumps(value)])
    page.unroute("**/blank")
    page.goto(f"./?{query}")
    return phase(page)


def wanted_move(now):
    """A plain player's choice: pass, take, draw, knock, or the card to discard."""
    held = mask_of(parse_card(name) for name in now["cards"])
    if now["phase"] == "discard":
        if now["mayKnock"]:
            return "knock"
        loose = [parse_card(name) for name in now["cards"] if name != now["taken"]]
        return NAMES[min(loose, key=lambda c: (least_deadwood(held ^ 1 << c), c))]
    top = 1 << parse_card(now["top"])
    if now["mayTake"] and least_deadwood(held | top) < least_deadwood(held):
        return "take"
    return "pass" if now["phase"] == "offer" else "draw"


def losing_move(now):
    """Keeps all the deadwood that it can, which ends a match in a hand or two."""
    if now["phase"] != "discard":
        return "pass" if now["phase"] == "offer" else "draw"
    held = mask_of(parse_card(name) for name in now["cards"])
    free = [parse_card(name) for name in now["cards"] if name != now["taken"]]
    return NAMES[max(free, key=lambda c: least_deadwood(held ^ 1 << c))]


def step(page, choose=wanted_move):
    """Makes one move, or goes to the next hand. Returns the phase in which it acted."""
    now = state(page)
    if now["phase"] == "match-over":
        return now["phase"]
    move = "next" if now["phase"] == "hand-over" else choose(now)
    if move in NAMES:
        card(page, move).click()
        move = "discard"
    ids = {"next": "next-hand", "draw": "stock", "take": "discard-pile"}
    page.locator(f"#{ids.get(move, move)}").click()
    return now["phase"]


def play_until(page, *phases, choose=wanted_move):
    for _ in range(3000):
        if (now := phase(page)) in phases:
            return now
        assert step(page, choose) != "match-over", f"the match ended before {phases}"
    raise AssertionError(f"never reached {phases}")


def play_out(page):
    """Finishes the match from within the page, which is much quicker than clicking from outside."""
    page.evaluate(_AUTOPLAY.read_text() + "; null")
    page.wait_for_function("document.body.dataset.phase === 'match-over' || nextControl()?.click()")


def export(page):
    with page.expect_download() as download:
        button(page, "Export match").click()
    return json.loads(download.value.path().read_text("utf-8"))
