"""Keeps one entry in the browser's history for each step that the player has taken from Home.

Each is added as its step is taken, because browsers skip an entry that a page adds without a tap
or a key. An entry's fragment names the steps up to it, such as `#table/settings`. A dialog that
only asks a question is a step with no name. A fragment such as `#NAME=…` is not a path but a link
that someone sent, which a feature opens.
"""

from typing import Protocol

Steps = tuple[str, ...]
HOME = "home"


class BrowserHistory(Protocol):
    def depth(self) -> int | None:
        """How many steps the current entry stands for. None if it was never marked."""

    def url(self) -> str: ...

    def push(self, depth: int, url: str) -> None: ...

    def replace(self, depth: int | None, url: str) -> None: ...

    def go(self, steps: int) -> None:
        """Moves through the history, later on. `BackStack.moved` is then called."""


def named(steps: Steps) -> Steps:
    return tuple(filter(None, steps))


def link_name(url: str) -> str:
    """The NAME of a link that ends in `#NAME=…`. Empty for any other address."""
    name, equals, _ = url.lower().partition("#")[2].replace("%3d", "=").partition("=")
    return name if equals and name.isalpha() else ""


class BackStack:
    """The entries that the browser's Back and Forward buttons move through."""

    def __init__(self, history: BrowserHistory) -> None:
        self._history = history
        self._going = False
        self._page = history.url().partition("#")[0]  # older entries may have another query
        self._steps: Steps = ()
        # An address with no fragment resumes the match, so Home has it only until there is one.
        self._home = "" if self.asked is None else HOME

    @property
    def asked(self) -> Steps | None:
        """The steps that the address names. None if it has no fragment, or is a link."""
        fragment = self._fragment
        if len(fragment) < 2 or link_name(fragment):
            return None
        path = fragment[1:].lower()
        return () if path == HOME else named(tuple(path.split("/")))

    def name_home(self) -> None:
        """Gives Home an address of its own from now on, as a bare address may lead to a match."""
        self._home = HOME

    def sync(self, steps: Steps) -> None:
        """Adds, renames or takes back entries until there is one for each step."""
        self._steps = steps
        if self._going:
            return
        depth = self._history.depth() or 0
        if len(steps) < depth:
            self._going = True
            self._history.go(len(steps) - depth)
            return
        # A link stays in the address until it has been answered.
        link = self._history.url() if link_name(self._fragment) else ""
        self._mark(depth, link or self._url(steps[:depth]))
        for deeper in range(depth + 1, len(steps) + 1):
            self._history.push(deeper, link or self._url(steps[:deeper]))

    def moved(self, steps: Steps) -> Steps:
        """Handles Back or Forward: takes the steps on screen, and returns those to show."""
        ours, self._going = self._going, False
        depth, asked = self._history.depth(), self.asked
        if depth is None:  # typed, or a link within the page
            return steps if asked is None else asked
        wanted = steps if ours else steps[:depth] if depth <= len(steps) else asked or steps
        # At once, or a link that has been answered would be opened again.
        self._mark(depth, self._url(wanted[:depth]))
        return wanted

    def rewrite(self, url: str) -> None:
        """Changes the page's query, so that Back does not bring the old one back."""
        self._page, depth = url.partition("#")[0], self._history.depth()
        if not self._going:
            as_given = depth is None or link_name(url)
            self._mark(depth, url if as_given else self._url(self._steps[:depth]))

    def drop_link(self) -> None:
        """Takes a link that has been answered out of the address."""
        self.rewrite(self._history.url().partition("#")[0])

    @property
    def _fragment(self) -> str:
        return "".join(self._history.url().partition("#")[1:])

    def _url(self, steps: Steps) -> str:
        path = "/".join(named(steps)) or self._home
        return f"{self._page}#{path}" if path else self._page

    def _mark(self, depth: int | None, url: str) -> None:
        """Rewrites the current entry if it differs. Safari limits how often a page may do so."""
        if (depth, url) != (self._history.depth(), self._history.url()):
            self._history.replace(depth, url)
