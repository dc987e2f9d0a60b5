"""Plays a match by clicks in Firefox and WebKitGTK: xvfb-run python -m tools.smoke

Needs firefox, geckodriver and WebKitWebDriver on PATH. On Debian those are the packages
firefox-esr and webkit2gtk-driver (with xvfb for a screen), and conda-forge's geckodriver.
"""

import argparse
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from gin.site.build import build
from tools.hosts import Host

AUTOPLAY = (Path(__file__).parent / "autoplay.js").read_text("utf-8")
WATCH_ERRORS = """<script>
const errors = (window.errors = []), log = console.error;
console.error = (...words) => (errors.push(words.join(" ")), log(...words));
addEventListener("error", (event) => errors.push(event.message ?? event.target.src), true);
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
</script>"""
HAND = "return [...document.querySelectorAll('#hand [data-card]')].map(c => c.dataset.card)"


def program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"{names[0]} is not on PATH.\n\n{__doc__}"
    )


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    return webdriver.Firefox(options=options, service=service)


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)


def play(driver: WebDriver, url: str, screenshot: Path | None) -> str:
    """Plays to the end, with a reload on the way. Returns the verdict."""

    def ready() -> str:
        wait = WebDriverWait(driver, 120, poll_frequency=0.05)
        wait.until(lambda _: driver.execute_script("return errors.length || nextControl()"))
        if errors := driver.execute_script("return errors"):
            raise RuntimeError("\n".join(errors))
        return str(driver.execute_script("return document.body.dataset.phase"))

    driver.set_window_size(1200, 900)
    driver.get(f"{url}?deal=smoke&level=master&speed=instant")
    reloaded = False
    while (phase := ready()) != "match-over":
        if phase == "discard" and not reloaded:
            held, reloaded = driver.execute_script(HAND), True
            driver.refresh()
            if (ready(), driver.execute_script(HAND)) != (phase, held):
                raise RuntimeError("a reload did not resume the match")
            if screenshot:
                driver.save_screenshot(screenshot)
        driver.execute_script("return nextControl()").click()
    return str(driver.execute_script("return document.getElementById('final-verdict').textContent"))


def main() -> None:
    browsers = {start.__name__: start for start in (firefox, webkit)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=browsers)
    parser.add_argument("--screenshots", type=Path, metavar="DIR")
    args = parser.parse_args()

    if args.screenshots:
        args.screenshots.mkdir(parents=True, exist_ok=True)
    site = build()
    additions = f"<head>{WATCH_ERRORS}<script>{AUTOPLAY}</script>".encode()
    site["index.html"] = site["index.html"].replace(b"<head>", additions, 1)
    for name in [args.only] if args.only else browsers:
        with Host(site) as host, browsers[name]() as driver:
            verdict = play(driver, host.url, args.screenshots and args.screenshots / f"{name}.png")
            print(f"{name} {driver.capabilities['browserVersion']}: played to the end. {verdict}")


if __name__ == "__main__":
    main()
