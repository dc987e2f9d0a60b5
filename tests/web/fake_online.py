"""Stand-in pages that play each other, on the network and the clock of tests/online/world.py."""

import json

from gin.engine.cards import NAMES
from gin.engine.record import read_record
from gin.profile.account import ACCOUNT
from gin.profile.coins import balance
from tests.online.world import Side, World
from tests.web.fake_page import Page


class OnlineServices(Side):
    """Stands in for gin.web.browser.online.OnlineServices, and for the network that it gives."""

    forbidden = False
    day = "2027-01-15"

    def reload(self):
        """The page makes its own client."""

    async def connect(self, wake):
        return self.world.group, self

    def hang_up(self):
        self.disconnect()

    async def stun_answers(self, seconds):
        return True

    def clock(self):
        return self.world.now

    def today(self):
        return self.day


class OnlinePage(Page):
    def __init__(self, world, query="speed=instant", name="", site=None, **options):
        self.services = OnlineServices(world)

        def prepare(browser):
            browser.services = self.services
            browser.site.online |= site or {}
            if name:
                account = {"format": "gin-account", "version": 1, "ledger": {}}
                browser.local.write("account", json.dumps(account | {"name": name, "avatar": ""}))

        super().__init__(query=query, prepare=prepare, **options)

    coins = property(lambda self: balance(ACCOUNT.format.load(self.stored["account"]).ledger))
    link = property(lambda self: self.find("#online-link").value)
    alert = property(lambda self: self.text("#online-alert p") * self.shows("#online-alert"))

    @property
    def in_play(self):
        session = self.app.sessions.current
        return bool(session and session.look == "online" and not session.match.over)

    def sit(self, entry):
        self.press("Play online")
        self.click(f'.online-table[value="{entry}"]')
        if self.shows("#question"):
            self.press("Connect")

    def export(self):
        self.press("Export match")
        return self.browser.downloads[-1][1]

    record = property(lambda self: read_record(self.export()))

    def move(self):
        """Makes the plain player's move by pressing, if there is one to make."""
        if self.phase == "hand-over":
            self.click("#next-hand")
        elif self.phase in ("offer", "draw", "discard"):
            self.services.client = self.app.sessions.current  # all that best_move needs of a client
            move = self.services.best_move()
            if move.kind in ("discard", "knock"):
                self.tap(NAMES[move.card])
            self.click({"draw": "#stock", "take": "#discard-pile"}.get(move.kind, f"#{move.kind}"))


class Web(World):
    def __init__(self):
        super().__init__()
        self.pages = []

    def open(self, **options):
        self.pages.append(OnlinePage(self, **options))
        return self.pages[-1]

    def follow(self, link, **options):
        return self.open(query=f"speed=instant#{link.partition('#')[2]}", **options)

    def shut(self, page):
        page.browser.tell_window("pagehide")
        page.close()
        self.pages.remove(page)

    def reload(self, page, **options):
        self.shut(page)
        return self.open(stored=page.stored, **options)

    def step(self, seconds=1):
        """Each page turns its client once, however far the clock has moved."""
        self.now += seconds
        for page in self.pages:
            page.wait(1)

    def wait(self, seconds):
        for _ in range(seconds // 5):
            self.step(5)

    def until(self, done, play=()):
        for _ in range(300):
            if done():
                return
            for page in play:
                page.move()
            self.step()
        raise AssertionError("the pages are stuck")

    def dealt(self, *pages):
        self.until(lambda: all(page.in_play for page in pages))
        return pages

    def host(self, **options):
        page = self.open(name="Ann", **options)
        page.press("Play online")
        page.press("Invite a friend")
        return page

    def join(self, host):
        guest = self.follow(host.link, name="Ben")
        guest.press("Join")
        return self.dealt(host, guest)

    def strangers(self, entry=50):
        pages = self.open(name="Ann"), self.open(name="Ben")
        for page in pages:
            page.sit(entry)
        return self.dealt(*pages)

    def finish(self, *pages):
        self.until(lambda: all(page.phase == "match-over" for page in pages), play=pages)
