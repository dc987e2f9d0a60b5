"""Times master's decisions in Chromium, and the longest freeze: python -m tools.bench_bots"""

import argparse
import json
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from gin.site.build import build
from tools import chromium
from tools.hosts import Host

MAX_DECISION_MS, MAX_FREEZE_MS = 250, 50
# The gaps between the ticks of a timer are how long the page could not have answered a tap.
_RUN = """decisions => new Promise(done => {
    let last = performance.now(), freeze = 0;
    const timer = setInterval(() => {
        const now = performance.now();
        freeze = Math.max(freeze, now - last);
        last = now;
        if (window.benchResult) {
            clearInterval(timer);
            done(JSON.stringify({freeze, ...JSON.parse(window.benchResult)}));
        }
    }, 1);
    window.benchStart(decisions);
})"""


def bench_site() -> dict[str, bytes]:
    return build({"gin/web/main.py": Path(__file__).with_name("bench_bots_page.py").read_bytes()})


def run_in(page: Page, url: str, decisions: int) -> Any:
    """Loads master and lets it play itself. Returns its moves, their times and the worst freeze."""
    page.goto(url)
    page.wait_for_function("window.benchStart !== undefined", timeout=90_000)
    return json.loads(page.evaluate(_RUN, decisions))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=600)
    decisions = parser.parse_args().decisions
    with Host(bench_site()) as host, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        result = run_in(browser.new_page(service_workers="block"), host.url, decisions)
        print(f"Chromium {browser.version}, {decisions} decisions of master against itself")
        browser.close()
    times, freeze = result["times"], result["freeze"]
    p95 = quantiles(times, n=20)[-1]
    print(f"decision: median {median(times):.0f} ms, longest {max(times):.0f} ms")
    print(f"95th percentile: {p95:.0f} ms (at most {MAX_DECISION_MS})")
    print(f"longest freeze, loading master included: {freeze:.0f} ms (at most {MAX_FREEZE_MS})")
    return int(p95 > MAX_DECISION_MS or freeze > MAX_FREEZE_MS)


if __name__ == "__main__":
    raise SystemExit(main())
