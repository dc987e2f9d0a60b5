"""What each edit to vendor code saves of a first visit: python -m tools.bench_edits

It builds the site without each edit in turn. docs/hosting.md has the method and the figures.
"""

import argparse
import contextlib
import functools
import gzip
import random
import statistics
from typing import NamedTuple
from unittest import mock
from urllib.parse import urlsplit

from playwright.sync_api import Browser, CDPSession, Request, sync_playwright

from gin.site import edits, runtime
from gin.site.build import build, sources
from gin.site.cache import Files
from tools import chromium
from tools.bench_start import BYTES_A_SECOND
from tools.hosts import Host

PATIENCE_MS = 180_000
SHIPPED = "as shipped"
EVENTS = "gin/web/browser/events.py"
WITH_WHEN = b"""
import pyscript.web
def listen(target, kind, handler, capture=False):
    pyscript.when(kind, [target], capture=capture)(handler)
"""
AT_THE_MENU = """window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.body.dataset.phase === "menu") resolve();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }));"""


class Cost(NamedTuple):
    cpu_ms: float  # of the main thread, up to the menu
    size: int  # of the code that was fetched, gzipped


def site_without(name: str) -> Files:
    others = {other: changes for other, changes in edits.EDITS.items() if other != name}
    # PyScript writes out its package with pathlib.
    needed = ["pathlib"] if name == "compiled pyscript" else []
    with (
        mock.patch.object(edits, "EDITS", others),
        mock.patch.object(runtime, "BOOT_MODULES", runtime.BOOT_MODULES + needed),
    ):
        return build()


@functools.cache
def gzipped_size(content: bytes) -> int:
    return len(gzip.compress(content, 6))


def cpu_ms(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(float(m["value"]) * 1000 for m in metrics if m["name"] == "ThreadTime")


def visit_all(browser: Browser, sites: dict[str, Files]) -> dict[str, Cost]:
    """Loads the sites at the same time, so that whatever else slows the machine slows all alike."""
    tabs, asked = {}, {name: set[str]() for name in sites}
    with contextlib.ExitStack() as stack:
        for name in random.sample(list(sites), len(sites)):
            host = stack.enter_context(Host(sites[name]))
            context = stack.enter_context(browser.new_context(service_workers="block"))
            page = context.new_page()
            page.on("request", functools.partial(note, asked[name]))
            page.add_init_script(AT_THE_MENU)
            devtools = context.new_cdp_session(page)
            devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            tabs[name] = page, devtools, host.url
        for page, _, url in tabs.values():
            page.evaluate("url => { setTimeout(() => location.assign(url), 1000) }", url)
        for page, _, url in tabs.values():
            page.wait_for_url(url, wait_until="commit", timeout=PATIENCE_MS)
            page.evaluate(
                "ms => Promise.race([ready, new Promise((_, no) => setTimeout(no, ms))])",
                PATIENCE_MS,
            )
        return {
            name: Cost(cpu_ms(tabs[name][1]), sum(gzipped_size(site[path]) for path in asked[name]))
            for name, site in sites.items()
        }


def note(paths: set[str], request: Request) -> None:
    if request.url.endswith((".js", ".pack", ".wasm")):
        paths.add(urlsplit(request.url).path[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", metavar="NAME", default=[*edits.EDITS, "when"])
    args = parser.parse_args()
    sites = {name: site_without(name) for name in args.only if name in edits.EDITS}
    if "when" in args.only:  # not an edit: what it would cost to listen through pyscript.when
        sites["when"] = build({EVENTS: sources()[EVENTS] + WITH_WHEN})
    sites[SHIPPED] = sites["no change"] = build()  # the second shows the noise

    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        rounds = [visit_all(browser, sites) for _ in range(args.rounds)]

    shipped = statistics.median(costs[SHIPPED].cpu_ms for costs in rounds)
    print(f"Median of {args.rounds} rounds. As shipped: {shipped:.0f} ms of CPU time.\n")
    print(f"{'Added':26}CPU ms  least   most      kB  total ms")
    for name in sites:
        added = [costs[name].cpu_ms - costs[SHIPPED].cpu_ms for costs in rounds]
        cpu, size = statistics.median(added), rounds[0][name].size - rounds[0][SHIPPED].size
        total = cpu + size / BYTES_A_SECOND * 1000
        spread = f"{min(added):6.0f} {max(added):6.0f}"
        print(f"{name:26}{cpu:6.0f} {spread} {size / 1000:7.1f} {total:9.0f}")


if __name__ == "__main__":
    main()
