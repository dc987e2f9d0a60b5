"""The table's speed: python -m tools.bench_play taps|memory

docs/measurements.md has the method and the figures.
"""

import argparse
import contextlib
import statistics
from collections import defaultdict
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, CDPSession, ElementHandle, Page, sync_playwright

from gin.site.build import build
from tools import chromium
from tools.bench_start import DEAL, STOPWATCH, add_against
from tools.hosts import Host

TOOLS = Path(__file__).parent
TABLET: dict[str, Any] = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}

# From the finger's lifting to the end of the first frame that is drawn after the tap is handled:
# a card's as the finger lifts, and any other at the click, which comes in a later task.
TAP_TIMER = """
const timeFrame = () => (window.tapTime = new Promise((resolve) => requestAnimationFrame(() => {
  scheduler.postTask(() => resolve(performance.now() - lifted), { priority: "user-blocking" });
})));
addEventListener("pointerup", (event) => {
  window.lifted = event.timeStamp;
  if ((window.onCard = event.target.closest("#hand"))) timeFrame();
}, true);
addEventListener("click", () => onCard || timeFrame(), true);
"""
AT_REST = """() => nextControl() && !document.getAnimations().some((animation) =>
  animation.playState === "running" && animation.effect.getTiming().iterations < Infinity)"""
IN_PYTHON = """async (code) => {
  const { loadPyodide } = await ginSite.import("static/python.js");
  return (await loadPyodide()).runPythonAsync(code);
}"""


def open_table(browser: Browser, url: str) -> Page:
    page = browser.new_page(**TABLET)
    page.set_default_timeout(60_000)
    page.add_init_script(path=TOOLS / "autoplay.js")
    page.add_init_script(STOPWATCH)
    page.goto(url)
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


def touch(page: Page, devtools: CDPSession, control: ElementHandle) -> None:
    """Rests as long as a finger does. Playwright's own tap lifts before the press is handled."""
    box = control.bounding_box()
    assert box
    point = {"x": box["x"] + 12, "y": box["y"] + 20}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    page.wait_for_timeout(80)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap(page: Page, devtools: CDPSession) -> tuple[str, float]:
    """Makes the next tap, and returns its kind and how long it took."""
    control = page.wait_for_function("nextControl()").as_element()
    assert control
    kind = control.evaluate("c => c.dataset.card ? 'select' : c.id || c.dataset.action")
    # Any sooner, and the browser would take it for a double tap.
    page.wait_for_function("performance.now() - (window.lifted ?? 0) > 520")
    touch(page, devtools, control)
    page.wait_for_timeout(200)  # asking at once would add our own script to the frame
    return kind, page.evaluate("tapTime")


def taps(browser: Browser, urls: dict[str, str], count: int | None) -> None:
    # With animation and sound, as by default.
    pages = {name: open_table(browser, f"{url}?deal={DEAL}") for name, url in urls.items()}
    devtools = {name: page.context.new_cdp_session(page) for name, page in pages.items()}
    times: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in pages}
    for page in pages.values():
        page.add_script_tag(content=TAP_TIMER)
    for done in range(1, (count or 100) + 1):
        for name, page in pages.items():
            kind, time = tap(page, devtools[name])
            times[name][kind].append(time)
            if len(pages) > 1:  # its bot and its cards must not run into the other page's tap
                page.wait_for_function(AT_REST)
        if done % 20 == 0:
            so_far = (f"{name} {percentile_95(times[name]):.0f} ms" for name in pages)
            print(f"After {done} taps, the 95th percentile: {', '.join(so_far)}", flush=True)
    for name in pages:
        print(f"The {name} page")
        report_taps(times[name])


def report_taps(times: dict[str, list[float]]) -> None:
    for kind, values in sorted(times.items()):
        middle = statistics.median(values)
        print(f"{kind:>12}: {len(values):3} taps, median {middle:3.0f} ms, most {max(values):3.0f}")
    print(f"95th percentile of {sum(map(len, times.values()))} taps: {percentile_95(times):.1f} ms")


def percentile_95(times: dict[str, list[float]]) -> float:
    every = [value for values in times.values() for value in values]
    return statistics.quantiles(every, n=20, method="inclusive")[-1]


def memory(browser: Browser, urls: dict[str, str], count: int | None) -> None:
    for name, url in urls.items():
        print(f"The {name} page")
        report_memory(browser, url, count)


def report_memory(browser: Browser, url: str, count: int | None) -> None:
    page = open_table(browser, f"{url}?speed=instant")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    print("hands  JS heap MB  wasm MB  Python objects  DOM nodes  listeners")
    step = (count or 200) // 5
    for done in range(step, 6 * step, step):
        page.evaluate("hands => playHands(hands)", step)
        objects = page.evaluate(IN_PYTHON, "import gc; gc.collect(); len(gc.get_objects())")
        wasm = page.evaluate(IN_PYTHON, "import pyodide_js; pyodide_js._module.HEAP8.length")
        devtools.send("HeapProfiler.collectGarbage")
        now = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
        print(
            f"{done:5} {now['JSHeapUsedSize'] / 1e6:11.1f} {wasm / 1e6:8.1f} {objects:15}"
            f" {now['Nodes']:10.0f} {now['JSEventListeners']:10.0f}",
            flush=True,
        )


def main() -> None:
    benchmarks = {run.__name__: run for run in (taps, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--count", type=int, help="of taps or hands")
    add_against(parser)
    args = parser.parse_args()
    sites = {"game": build()} | ({"other": args.against} if args.against else {})
    with contextlib.ExitStack() as stack, sync_playwright() as playwright:
        urls = {name: stack.enter_context(Host(site)).url for name, site in sites.items()}
        benchmarks[args.benchmark](chromium.launch(playwright), urls, args.count)


if __name__ == "__main__":
    main()
