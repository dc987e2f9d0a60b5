"""The manual's snippets, on another site, and in a browser that denies the game storage."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gin.engine.record import read_record
from gin.site import edits, runtime
from tests.browser.player import MY_TURN, button, phase, play_out, play_until
from tests.docs.examples import TEXTS, texts

(SNIPPET,), (PLAIN_FRAME,) = (
    texts("html", "srcdoc="),
    texts("html", 'src="https://example.com/gin/'),
)
(DOC,) = (text for text in TEXTS.values() if SNIPPET in text)
NO_PARTITIONING = "--disable-features=ThirdPartyStoragePartitioning"
# Chromium's flags deny a frame storage. Its headless shell ignores them, so there we imitate it.
DENY_STORAGE = """
localStorage.length;
const denied = () => new DOMException("Access is denied for this document.", "SecurityError");
const refuse = () => { throw denied() };
for (const name of ["localStorage", "sessionStorage"]) window.__defineGetter__(name, refuse);
indexedDB.open = refuse;
navigator.serviceWorker.register = async () => refuse();
"""
LISTENER = "<script>heard = []; onmessage = event => heard.push(event.data)</script>"


@pytest.mark.parametrize("edit", ["package cache", "mounted folders"])
def test_pyscript_needs_its_edits_where_storage_is_denied(
    site, host, new_page, problems, monkeypatch, edit
):
    monkeypatch.delitem(edits.RUNTIME, edit)
    (core,) = (path for path in site if re.search(r"/core-.*\.js", path))
    page = new_page(base_url=host(site | {core: runtime.files()[Path(core).name]}).url)
    page.add_init_script(f"try {{ {DENY_STORAGE} }} catch {{}}")
    with page.expect_event("pageerror") as raised:
        page.goto("")
    assert "Access is denied" in raised.value.message
    page.context.close()
    problems.clear()


def test_the_plain_frame_shows_the_game_and_leaves_the_rest_of_the_page(server, host, new_page):
    frame = PLAIN_FRAME.replace("https://example.com/gin/", server.url)
    blog = host({"index.html": f"{frame}<p>The rest of the blog</p>".encode()})
    page = new_page(also=[server.url], base_url=blog.url)
    page.goto("")
    expect(page.get_by_text("The rest of the blog")).to_be_visible()
    expect(button(page.frames[1], "Play")).to_be_in_viewport(ratio=1)


def test_a_whole_match_in_the_snippet(server, host, launch, new_page):
    sandbox = " ".join(re.findall(r"allow-[a-z-]+", DOC))
    options = {"deal": "embedded", "speed": "instant", "rules": "tournament", "level": "master"}
    inputs = "".join(f'<input type="hidden" name="{k}" value="{v}">' for k, v in options.items())
    snippet = SNIPPET.replace("https://example.com/gin/", server.url)
    snippet = snippet.replace("<button", f"{inputs}<button")
    snippet = snippet.replace("<iframe", f'<iframe sandbox="{sandbox}"')
    blog = host({"index.html": f'<link rel="icon" href="data:,">{LISTENER}{snippet}'.encode()})
    blog_url = blog.url.replace("127.0.0.1", "localhost")  # a different site, to a browser

    with launch("--test-third-party-cookie-phaseout", NO_PARTITIONING) as browser:
        page = new_page(browser, [server.url], base_url=blog_url, service_workers="allow")
        page.add_init_script(f"try {{ {DENY_STORAGE} }} catch {{}}")
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto("")
        frame = page.frames[1]
        expect(button(frame, "Play")).to_be_visible()
        assert asked == [blog_url]

        with frame.expect_navigation(url=re.compile("embed=1")):
            button(frame, "Play").click()
        assert phase(frame) in MY_TURN
        assert frame.evaluate("() => { try { localStorage } catch (error) { return error.name } }")
        expect(frame.get_by_text("cannot be saved")).to_be_visible()
        expect(frame.get_by_role("heading", name="How to play")).to_be_hidden()

        play_until(frame, "hand-over", "match-over")
        play_out(frame)
        with page.expect_download() as download:
            button(frame, "Export match").click()
        match = read_record(download.value.path().read_text("utf-8")).match
        page.wait_for_function("heard.at(-1)?.type === 'match-over'")
        *hands, end = page.evaluate("heard")
        page.context.close()

    side = {0: "player", 1: "opponent", None: None}
    results = [hand.result for hand in match.hands]
    assert [(m["type"], m["hand"], m["outcome"], m["winner"], m["points"]) for m in hands] == [
        ("hand-over", number, result.outcome, side[result.winner], result.points)
        for number, result in enumerate(results, 1)
    ]
    assert end == {
        "source": "gin-rummy",
        "version": 1,
        "type": "match-over",
        "hands": len(results),
        "reason": "target",
        "winner": side[match.winner],
        "scores": hands[-1]["scores"],
        "totals": dict(zip(("player", "opponent"), match.standing.totals, strict=True)),
    }
