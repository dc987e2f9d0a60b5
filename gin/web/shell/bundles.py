"""Loads the code, markup and styles that the first move does not need. bundles.toml lists them."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gin.web.browser.site import Site


class Bundles:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._fetches: dict[str, asyncio.Future[None]] = {}  # by file: under way, or done

    def url(self, path: str) -> str:
        """The URL, relative to the page, of a built asset such as "static/cards/big/7H.svg"."""
        return f"{self._site.folder}{path}"

    async def load(self, name: str) -> None:
        """Makes a bundle's modules importable, and adds its markup and styles to the page, once."""
        paths = self._site.files_of(name)
        for path in paths:
            if path not in self._fetches:
                self._fetches[path] = asyncio.ensure_future(self._add(path))
        # Wait for all before raising, or a retry would wait on a download that is still failing.
        # Shielded, since a caller that is cancelled may not be the only one waiting.
        every = asyncio.gather(*(self._fetches[path] for path in paths), return_exceptions=True)
        for error in await asyncio.shield(every):
            if error:
                raise error

    async def _add(self, path: str) -> None:
        try:
            await self._site.add(path)
        except Exception:
            del self._fetches[path]
            raise
