"""How soon a hand's review is ready in Chromium: python -m tools.bench_review

Each hand is opened twice in a new page: at once, as from the history, and after the page has had
time to work ahead, as it has during play. docs/measurements.md has the figures.
"""

import argparse
import json
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from gin import bots
from gin.engine.match import Match
from gin.engine.record import Record, write_record
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.site.build import build
from tools import chromium
from tools.hosts import Host

THINKING_MS = 500  # allowed for each move of the hand; people take several times as long

# Presses Review once the hand is on the table and `wait` has passed. Times are from the press.
STOPWATCH = """async (wait) => {
  const until = (test) => new Promise((resolve) => {
    const check = () => test() && (observer.disconnect(), resolve(performance.now()), true);
    const observer = new MutationObserver(check);
    if (!check()) observer.observe(document, { subtree: true, attributes: true });
  });
  await until(() => document.body.dataset.phase === "hand-over");
  let stall = 0, last = performance.now();
  setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }, 4);
  await new Promise((resolve) => setTimeout(resolve, wait));
  const ahead = stall, start = performance.now();
  document.getElementById("review").click();
  const pane = () => document.getElementById("review-pane")?.dataset ?? {};
  const grades = await until(() => pane().graded === "true");
  stall = 0;
  const luck = await until(() => pane().done === "true");
  return [grades - start, luck - start, wait ? ahead : stall];
}"""


def played_hand(code: str) -> Match:
    match = Match.start(Rules(target=500)).deal_from(code)
    while not match.hand.finished:
        match = match.play(bots.choose("intermediate", View.of(match, match.hand.table.turn)))
    return match


def timed(browser: Browser, url: str, match: Match, wait_ms: int) -> list[float]:
    saved = write_record(Record(match, {"level": "intermediate", "deal": "bench"}))
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(f"localStorage.setItem('gin-rummy:/:match', {json.dumps(saved)})")
        page = context.new_page()
        page.goto(url)
        times: list[float] = page.evaluate(STOPWATCH, wait_ms)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3)
    hands = [played_hand(f"bench/{number}") for number in range(parser.parse_args().hands)]
    print("Moves in each hand:", *(len(match.hand.moves) for match in hands))
    with Host(build()) as host, sync_playwright() as driver, chromium.launch(driver) as browser:
        for name, each in (("At once", 0), ("After working ahead", THINKING_MS)):
            runs = [timed(browser, host.url, m, each * len(m.hand.moves)) for m in hands]
            grades, luck, stalls = zip(*runs, strict=True)
            print(
                f"{name}: grades in {median(grades) / 1000:.1f} s "
                f"(worst {max(grades) / 1000:.1f}), "
                f"luck in {median(luck) / 1000:.1f} s (worst {max(luck) / 1000:.1f}); "
                f"longest stall during background work {max(stalls):.0f} ms"
            )


if __name__ == "__main__":
    main()
