"""Start-up beside a stock PyScript page that only prints: python -m tools.bench_start

Each round gives both pages a new browser profile, visits once, restarts the browser and visits
again, with the match that the first visit began. docs/measurements.md has the figures.
"""

import argparse
import contextlib
import math
import statistics
import tempfile
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from gin.bots import LEVELS
from gin.engine.shuffle import first_dealer
from gin.site import cache, node
from gin.site.build import build
from tools import chromium
from tools.hosts import GzipHost

BYTES_A_SECOND = 20e6 / 8
NETWORK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": -1,
}

# A deal in which the player moves first, so that the bot's thinking is not counted.
DEAL = next(code for code in map(str, count()) if first_dealer(code) == 1)

STOCK_PAGE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="runtime/pyscript/core.css">
<script type="module" src="runtime/pyscript/core.js"></script>
<body><script type="py" config="pyscript.toml">
from pyscript import document
print("Hello")
document.body.dataset.phase = "draw"
</script>"""

# Presses Play as soon as it exists, unless a match is under way. Notes when a move can first be
# made, when each card of the hand reaches the screen, and each task of 50 ms or more.
STOPWATCH = """
let pressed = localStorage.getItem("gin-rummy:/:match");
window.seen = { element: [], longtask: [] };
for (const type in seen) {
  new PerformanceObserver((list) => seen[type].push(...list.getEntries())).observe({ type });
}
window.playable = new Promise((resolve) => new MutationObserver((_, observer) => {
  const play = document.getElementById("play");
  if (play && !pressed) { pressed = true; play.click(); }
  for (const face of document.querySelectorAll("#hand img")) face.elementTiming = "card";
  if (!["offer", "draw"].includes(document.body?.dataset.phase)) return;
  observer.disconnect();
  resolve(performance.now());
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] }));
"""
TENTH_CARD = "seen.element.map((card) => card.renderTime).sort((a, b) => a - b)[9] ?? NaN"
# Of the task in which the table becomes playable, only the rest counts.
LONGEST_TASK = """(time) => Math.max(0, ...seen.longtask.map(
  ({ startTime, duration }) => Math.min(duration, startTime + duration - time)))"""
SETTLING_MS = 2000  # the card faces, the offline copy and the coach load in this time
PLAYING = """async () => {
  for (let press = 0; press < 12; press++) {
    nextControl()?.click();
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
}"""
# Read after a pause, so that card faces asked for before the first move are counted.
BYTES_BEFORE = """(time) => performance.getEntries()
  .filter((entry) => entry.encodedBodySize && entry.startTime <= time)
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


class Visit(NamedTuple):
    seconds: float
    cpu_seconds: float  # of the page's main thread; steadier than the clock on a busy machine
    megabytes: float
    cards_seconds: float  # until the whole hand is on the screen
    longest_task_ms: float  # once the table is playable; 0 if none took 50

    def __str__(self) -> str:
        text = f"{self.seconds:.2f} s, CPU {self.cpu_seconds:.2f} s"
        if not math.isnan(self.cards_seconds):
            text += (
                f", cards {self.cards_seconds:.2f} s, longest task {self.longest_task_ms:.0f} ms"
            )
        return text


def stock_site() -> cache.Files:
    return {
        "index.html": STOCK_PAGE,
        "pyscript.toml": b'interpreter = "./runtime/pyodide/pyodide.mjs"',
        **cache.read_tree(node.modules() / "pyodide", "runtime/pyodide/"),
        **cache.read_tree(node.modules() / "@pyscript/core/dist", "runtime/pyscript/"),
    }


def visit(playwright: Playwright, profile: str, url: str, game: bool, later: bool) -> Visit:
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=chromium.find()) as context:
        page = context.pages[0]
        page.add_init_script(STOPWATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        page.wait_for_timeout(500)  # for the browser's own start-up to end
        page.goto(url, wait_until="commit")
        page.wait_for_function("window.playable", timeout=60_000)
        time = page.evaluate("playable")
        metrics = {
            m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]
        }
        if game:
            devtools.send("Network.disable")  # which lifts the limit
            page.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
        page.wait_for_timeout(SETTLING_MS if game else 500)
        if game and later:
            page.evaluate(Path(__file__).with_name("autoplay.js").read_text("utf-8") + "; 0")
            page.evaluate(PLAYING)
        return Visit(
            time / 1000,
            metrics["ThreadTime"],
            page.evaluate(BYTES_BEFORE, time) / 1e6,
            page.evaluate(TENTH_CARD) / 1000,
            page.evaluate(LONGEST_TASK, time),
        )


def add_against(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against",
        type=_built_site,
        metavar="DIR",
        help="also time, by turns, the site that another commit's `serve.py --build DIR` wrote",
    )


def _built_site(folder: str) -> cache.Files:
    if not Path(folder, "index.html").is_file():
        raise argparse.ArgumentTypeError(f"{folder} holds no built site")
    return cache.read_tree(Path(folder))


def report(visits: dict[tuple[str, str], list[Visit]], other: str) -> None:
    print(f"\nThe game beside the {other} page")
    for when in ("first", "later"):
        for measure, note in (("seconds", "by the clock"), ("cpu_seconds", "main-thread CPU")):
            ours, theirs = (
                statistics.median(getattr(v, measure) for v in visits[name, when])
                for name in ("game", other)
            )
            print(
                f"{when} visit, {note}: {ours:.2f} s and {theirs:.2f} s, ratio {ours / theirs:.2f}"
            )
    ours = statistics.median(v.cards_seconds for v in visits["game", "later"])
    measure = "seconds" if other == "stock" else "cards_seconds"
    theirs = statistics.median(getattr(v, measure) for v in visits[other, "later"])
    print(
        f"later visit, own cards seen: {ours:.2f} s and {theirs:.2f} s, ratio {ours / theirs:.2f}"
    )
    ours, theirs = (max(v.megabytes for v in visits[name, "first"]) for name in ("game", other))
    print(f"gzipped before the first move: {ours:.2f} MB and {theirs:.2f} MB")


def report_tasks(visits: dict[tuple[str, str], list[Visit]]) -> None:
    print("\nThe longest task once the table is playable, in each round")
    for (name, when), rounds in visits.items():
        if name != "stock":
            each = (f"{v.longest_task_ms:.0f}" if v.longest_task_ms else "<50" for v in rounds)
            print(f"{name}, {when} visit: {', '.join(each)} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--level", choices=LEVELS, default="intermediate")
    add_against(parser)
    args = parser.parse_args()
    sites = {"stock": stock_site(), "game": build()} | (
        {"other": args.against} if args.against else {}
    )

    visits: dict[tuple[str, str], list[Visit]] = defaultdict(list)
    with contextlib.ExitStack() as stack, sync_playwright() as playwright:
        hosts = [(name, stack.enter_context(GzipHost(site))) for name, site in sites.items()]
        for _ in range(args.rounds):
            for name, host in hosts:
                with tempfile.TemporaryDirectory() as profile:
                    for when in ("first", "later"):
                        url = f"{host.url}?deal={DEAL}&level={args.level}"
                        made = visit(playwright, profile, url, name != "stock", when == "later")
                        visits[name, when].append(made)
                        print(f"{name}, {when} visit: {made}", flush=True)
            hosts.reverse()  # so that no page always follows the same one

    print(f"Median of {args.rounds} rounds, at 20 Mbit/s and 40 ms")
    for name in sites:
        if name != "game":
            report(visits, name)
    report_tasks(visits)


if __name__ == "__main__":
    main()
