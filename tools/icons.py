"""Draws the app's PNG icons from static/icons/icon.svg: python -m tools.icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import chromium

ICONS = Path(__file__).parent.parent / "static" / "icons"


def main() -> None:
    # Square corners, as phones cut an icon to a shape of their own.
    drawing = (ICONS / "icon.svg").read_text().replace(' rx="96"', "")
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0">{drawing}')
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
