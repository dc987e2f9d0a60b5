"""The page's URL, and its entries in the browser's history."""

from collections.abc import Iterable
from functools import cached_property

from pyscript import window
from pyscript.ffi import to_js


class Address:
    def url(self) -> str:
        return str(window.location.href)

    @property
    def page(self) -> str:
        """The URL without its query or fragment."""
        return f"{window.location.origin}{window.location.pathname}"

    @property
    def fragment(self) -> str:
        return str(window.location.hash)

    def query(self) -> dict[str, str]:
        """Returns the URL's options. Of one that is given twice, the first counts."""
        options = window.URLSearchParams.new(window.location.search)
        return {key: options.get(key) for key in list(options.keys())}

    def with_query(self, base: str, without: Iterable[str], options: dict[str, str]) -> str:
        url = window.URL.new(base, window.location.href)
        for key in without:
            url.searchParams.delete(key)
        for key, text in options.items():
            url.searchParams.set(key, text)
        url.search = url.search.replace("%3A", ":").replace("%2C", ",")  # legal, and easier to read
        return str(url.href)

    @cached_property
    def framed(self) -> bool:
        return bool(window.ginSite.framed)

    # The history, as gin.web.shell.back_stack asks for it.

    def depth(self) -> int | None:
        return getattr(window.history.state, "depth", None)

    def push(self, depth: int, url: str) -> None:
        window.history.pushState(to_js({"depth": depth}), "", url)

    def replace(self, depth: int | None, url: str) -> None:
        window.history.replaceState(None if depth is None else to_js({"depth": depth}), "", url)

    def go(self, steps: int) -> None:
        window.history.go(steps)
