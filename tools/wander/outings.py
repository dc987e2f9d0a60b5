"""One outing of the wandering player: a fresh profile, a kind of match, and then so many steps."""

import contextlib
import json
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page
from playwright.sync_api import TimeoutError as Timeout

from gin.site import broker, online
from gin.site.build import build
from tools import webrtc
from tools.hosts import Host
from tools.wander.wanderer import PATIENCE_SECONDS, SCRIPTS, SIZES, Stuck, Wanderer

REPEATABLE = Path(__file__).parent / "repeatable.js"
START = datetime(2027, 3, 1, 12, tzinfo=UTC)
# Short matches, so that an outing sees their ends.
RULES = [
    {"preset": "classic", "target": 30, "hollywood": True},
    {"preset": "modern", "target": 40, "knock_limit": 25},
    {"preset": "oklahoma", "target": 50},
]


@contextlib.contextmanager
def local_site() -> Iterator[str]:
    """Serves this checkout, set to use a broker on this machine. Gives its address."""
    with broker.running() as at, Host(build(online.as_source(broker.settings(at)))) as host:
        yield host.url


def _profile(browser: Browser, url: str, locale: str, seed: int) -> BrowserContext:
    context = browser.new_context(
        base_url=url,
        locale=locale,
        timezone_id="UTC",
        viewport={"width": SIZES[0][0], "height": SIZES[0][1]},
        reduced_motion="reduce",
        service_workers="block",
        permissions=[*webrtc.PERMISSIONS, "clipboard-write"],
    )
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    rules = RULES[seed % len(RULES)]
    settings = json.dumps({"format": "gin-settings", "version": 1, "rules": rules})
    stored = f'if (location.host) localStorage["gin-rummy:/:settings"] ??= {json.dumps(settings)};'
    shift = round((START.timestamp() - time.time()) * 1000)
    repeatable = f"{REPEATABLE.read_text('utf-8')}; makeRepeatable({seed}, {shift});"
    context.add_init_script(webrtc.LOOPBACK_ONLY + stored + repeatable)
    return context


def _from_home(*actions: str) -> Callable[[Wanderer], None]:
    def start(player: Wanderer) -> None:
        for action in actions:
            button = f'[data-action="{action}"]'
            for menu in player.page.locator(f"dialog.menu:has({button})").all():
                player.press(f'#landing [value="{menu.get_attribute("id")}"]')
            player.press(button)

    return start


def _practice(player: Wanderer) -> None:
    """Plays a hand, closes its review, and plays on from a move of it."""
    player.press("#play")
    player.play_on(200)
    _from_home("review.open", "review.close", "review.open")(player)
    player.press("#review-resume")
    player.page.locator("#review-pane[data-done=true]").wait_for()
    while not player.page.locator("#review-play-on").is_visible():
        player.press("#review-next")
    player.press("#review-play-on")


def _online(player: Wanderer) -> None:
    """Joins an opponent who plays by itself, in a profile of its own."""
    browser = player.page.context.browser
    assert browser
    url = player.page.url.partition("?")[0]
    opponent = _profile(browser, url, "en", player.chance.randrange(10**5)).new_page()
    player.page.on("close", lambda _: opponent.context.close())
    opponent.goto("?speed=instant")
    for name in ("Play with people", "Play online", "Invite a friend"):
        opponent.get_by_role("button", name=name, exact=True).click()
    _open(player.page, opponent.get_by_role("textbox", name="Invite link").input_value())
    player.press("dialog[open] .primary")
    player.page.locator('#table[data-look="online"] #hand [data-card]').first.wait_for()
    opponent.evaluate(
        SCRIPTS[1].read_text("utf-8") + "; setInterval(() => nextControl()?.click(), 100)"
    )


def _open(page: Page, link: str) -> None:
    page.evaluate("link => location.hash = new URL(link).hash", link)


# How each kind of match is reached, and the table's look once it has been.
KINDS = {
    "bot": (_from_home("play"), ""),
    "daily": (_from_home("daily.play"), "daily"),
    "lesson": (_from_home("lesson.start"), "lesson"),
    "practice": (_practice, "practice"),
    "two-players": (_from_home("pair.open", "pair.start"), "pair"),
    "challenge": (_from_home("challenge.open", "challenge.start"), "challenge"),
    "course": (_from_home("course.open", "course.chapter", "course.start"), "puzzle"),
    "online": (_online, "online"),
}


def outing(
    browser: Browser,
    url: str,
    kind: str,
    seed: int,
    steps: int,
    locale: str = "de",
    pictures: Path | None = None,
) -> Wanderer:
    """Returns the player, with what it found. German has the longest words."""
    with _profile(browser, url, locale, seed) as context:
        player = Wanderer(context.new_page(), seed, pictures)
        try:
            _wander(player, kind, steps)
        except (Stuck, Timeout) as error:
            player.note(f"stuck: {error}")
        player.page.close()
    return player


def _wander(player: Wanderer, kind: str, steps: int) -> None:
    player.page.goto("?speed=instant")
    player.look("open")
    start, look = KINDS[kind]
    start(player)
    player.page.locator(f'#table[data-look="{look}"]').wait_for()
    player.look("start")
    first = len(player.steps)
    while len(player.steps) < first + steps:
        player.step()
