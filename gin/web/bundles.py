"""Loads the code, markup and styles that the first move does not need."""

import asyncio
import sys
from typing import Any

from js import Promise, document, fetch, ginSite


class LoadError(Exception):
    """Part of the game could not be downloaded. Loading it may be tried again."""


_fetches: dict[str, "asyncio.Future[None]"] = {}  # by file: under way, or done


def url(path: str) -> str:
    """The URL, relative to the page, of a built asset such as "static/cards/big/7H.svg"."""
    return f"{ginSite.app}{path}"


async def load(name: str) -> None:
    """Makes a bundle's modules importable and adds its markup and styles to the page, once."""
    paths = getattr(ginSite.bundles, name, ())  # a screen that the core imports has no files
    for path in paths:
        if path not in _fetches:
            _fetches[path] = asyncio.ensure_future(_add(path))
    # Shielded, since a caller that is cancelled may not be the only one waiting.
    await asyncio.shield(asyncio.gather(*(_fetches[path] for path in paths)))


async def script(path: str) -> Any:
    """The exports of a JavaScript module such as "static/lib/qr.js"."""
    try:
        return await getattr(ginSite, "import")(path)
    except Exception as error:
        raise _load_error() from error


async def _add(path: str) -> None:
    try:
        if path.endswith(".css"):
            await _add_styles(path)
        elif path.endswith(".html"):
            response = await fetch(url(path))
            if not response.ok:
                raise OSError(f"HTTP {response.status}")
            document.body.insertAdjacentHTML("beforeend", await response.text())
        else:
            await ginSite.install(path)
            sys.path_importer_cache.clear()  # it remembers what each folder held
    except Exception as error:
        del _fetches[path]
        raise _load_error() from error


async def _add_styles(path: str) -> None:
    link = document.createElement("link")

    def settle(resolve: Any, reject: Any) -> None:
        link.onload = link.onerror = resolve

    link.rel, link.href = "stylesheet", url(path)
    document.head.append(link)
    if (await Promise.new(settle)).type == "error":
        link.remove()
        raise OSError(f"{path} did not load")


def _load_error() -> LoadError:
    return LoadError(
        "This part of the game could not be downloaded. Check your connection and try again."
    )
