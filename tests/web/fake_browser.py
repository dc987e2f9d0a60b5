"""Stands in for gin.web.browser.parts.Browser. Its clock runs only when a test lets it."""

import asyncio
import re
import selectors
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from gin.site import bundles, online, page
from gin.site.build import sources
from gin.web.browser.failures import LoadError
from tests.store.fakes import FakeRows, FakeTexts
from tests.web.fake_dom import Document, Event

SOURCES = sources()
MEMBERS = bundles.members(SOURCES)
# No code touches the guide, and it is much of the page to search.
_MARKUP = re.sub(r'(?s)<article class="guide">.*?</article>', "", page.assembled(SOURCES))


class Loop(asyncio.SelectorEventLoop):
    """Jumps to its next timer instead of waiting for it."""

    def __init__(self):
        self.now, loop = 0.0, self

        class Jumping(selectors.SelectSelector):
            def select(self, timeout=None):
                loop.now += timeout
                return []

        super().__init__(Jumping())

    def time(self):
        return self.now


class LinkedFile:
    """`text` is what the file on the disk holds."""

    possible, allowed, text = True, True, None

    async def choose(self, name):
        return name

    async def forget(self):
        pass

    async def may_write(self, ask):
        self.allowed |= ask
        return self.allowed

    async def write(self, parts):
        self.text = "".join(parts)
        return True


class Address:
    page, framed = "https://gin.test/", False

    def __init__(self, browser, query):
        self._browser, self._entries, self._at = browser, [(None, f"{self.page}?{query}")], 0

    def url(self):
        return self._entries[self._at][1]

    @property
    def fragment(self):
        return "".join(self.url().partition("#")[1:])

    def query(self):
        return dict(reversed(parse_qsl(urlsplit(self.url()).query, keep_blank_values=True)))

    def with_query(self, base, without, options):
        url = urlsplit(urljoin(self.url(), base))
        kept = {key: text for key, text in parse_qsl(url.query) if key not in without}
        return url._replace(query=urlencode(kept | options, safe=":,")).geturl()

    def depth(self):
        return self._entries[self._at][0]

    def push(self, depth, url):
        self._entries[self._at + 1 :] = [(depth, url)]
        self._at += 1

    def replace(self, depth, url):
        self._entries[self._at] = depth, url

    def go(self, steps):
        self._at += steps
        assert self._at >= 0, "that leaves the site"
        self._browser.later(0, lambda: self._browser.tell_window("popstate"))


class Site:
    """Bundles bring only their markup, since CPython can import every module already."""

    folder, release, sketch, early_taps = "app/", "1", "", ()
    language, language_missed, reloads = "en", "", 0

    def __init__(self, document, sources):
        self._document, self._sources = document, sources
        self._members = MEMBERS if sources.keys() == SOURCES.keys() else bundles.members(sources)
        self.routes = bundles.routes(sources)
        self.online, self.posted, self.missing = online.settings(), [], set()

    def declared(self, table):
        return bundles.declared(self._sources, table)

    def files_of(self, bundle):
        members = self._members
        code = b"".join(self._sources[path] for path in members[bundle])
        imported = re.findall(r"gin\.web\.table\.(\w+) ", code.decode("latin-1"))
        needs = [name for name in members if name in imported]
        paths = [path for name in (*needs, bundle) for path in members[name]]
        return [bundle, *(path for path in paths if path.endswith(".html"))]

    async def add(self, path):
        if path in self.missing:
            raise LoadError("missing")
        if Path(path).suffix == ".html":
            self._document.add(self._sources[path].decode())

    async def fetch_language(self, choice):
        if choice in self.missing:
            raise LoadError("network")
        return "en" if choice == "auto" else choice

    def reload(self):
        self.reloads += 1

    def on_lost_picture(self, callback):
        pass

    def clear_sketch(self):
        return self.sketch

    def take_early_taps(self, grant):
        for tap in self.early_taps:
            grant(*tap)

    def failed_to_start(self, why):
        raise AssertionError(why)

    def tell_host(self, message):
        self.posted.append(message)


class Batch:
    """Every card is in a place of its own, so any that has an origin is seen to travel."""

    def __init__(self, table):
        self._table, self.travelled = table, set()

    def measure(self, selector):
        found = enumerate(self._table.querySelectorAll(selector))
        return [(each.getAttribute("data-key"), 50 * n, 0, 40) for n, each in found]

    def animate(self, selector, animations):
        cards = self._table.querySelectorAll(selector)
        self.travelled |= {cards[index].dataset.key for index, *_ in animations}

    def land(self):
        pass


class Browser:
    reduced_motion = on_home_screen = in_ios_browser = can_install = awake = False
    persistent = can_share = qr_loads = True
    shares, printed = False, 0
    batch = Batch

    def __init__(self, loop, query="", stored=None, rows=None, databases=None, sources=SOURCES):
        self._loop = loop
        self.document = Document(_MARKUP if sources is SOURCES else page.assembled(sources))
        self.window = SimpleNamespace(listeners={})
        self.address, self.site = Address(self, query), Site(self.document, sources)
        self.local = FakeTexts(stored)
        self.databases = {"history": FakeRows(rows)} if databases is None else databases
        self.file, self.persistence_asked = LinkedFile(), 0
        self.sounds, self.downloads, self.errors, self.clipboard = [], [], [], ""
        self.speaker = SimpleNamespace(play=self.sounds.append)
        self.updates = SimpleNamespace(watch=self._nothing, apply_if_idle=lambda: None)
        self.log_error, self.now, self.soon = self.errors.append, loop.time, loop.call_soon

    def listen(self, target, kind, handler, capture=False):
        target.listeners.setdefault(kind, []).append(handler)

    def tell_window(self, kind):
        for handler in self.window.listeners.get(kind, ()):
            handler(Event(type=kind))

    def later(self, seconds, callback):
        self._loop.call_later(seconds, callback)

    def after_frame(self, callback):
        self.later(0.016, callback)

    def on_resize(self, element, callback):
        pass

    def on_new_worker(self, callback):
        pass

    def database(self, name):
        return self.databases.setdefault(name, FakeRows())

    def linked_file(self):
        return self.file

    async def ask_to_persist(self):
        self.persistence_asked += 1
        return self.persistent

    async def install(self):
        self.can_install, self.persistent = False, True

    def wake_lock(self):
        return SimpleNamespace(want=lambda wanted: setattr(self, "awake", wanted))

    def day(self, when):
        return str(when)[:10]

    def file_part(self, lines):
        return "".join(f"{line}\n" for line in lines)

    def download(self, name, *parts):
        self.downloads.append((name, "".join(parts)))

    async def copy(self, text):
        self.clipboard = text
        return True

    async def share(self, title, url):
        return self.shares

    async def qr_code(self, text):
        if not self.qr_loads:
            raise LoadError("network")
        return [[True, False], [False, True]]

    def print(self):
        self.printed += 1

    async def _nothing(self, *_):
        return []

    load_pictures = _nothing
