"""Starts matches, as the page's link and the player's choices ask."""

from typing import Any

from gin.bots import Level
from gin.coach.fingerprint import fingerprint
from gin.engine.integers import Seat
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.engine.seats import SEATS
from gin.engine.shuffle import fresh_code
from gin.profile import meta as metas
from gin.text import tr
from gin.text.names import opponent_name
from gin.web.play import choices
from gin.web.play.saved import SavedMatch
from gin.web.shell.link import MATCH_KEYS, Options, read_options
from gin.web.shell.shell import Shell


class Launcher:
    def __init__(self, shell: Shell, saved: SavedMatch) -> None:
        self._shell, self._saved, self._address = shell, saved, shell.browser.address
        self.link = shell.options  # the URL's options that are still in force
        self.next_code = fresh_code()  # chosen ahead, so that its fingerprint can be shown first

    @property
    def chosen(self) -> tuple[Rules, Level]:
        """The rules and the level of the next match."""
        return choices.chosen(self.link, self._shell.preferences.current)

    @property
    def in_url(self) -> Options:
        return read_options(self._address.query().get)

    def play(self) -> None:
        """Starts the match that Home offers."""
        self.new_match(*self.chosen, self.link.deal, self.link.seat)

    def new_match(self, rules: Rules, level: Level, code: str = "", seat: Seat = SEATS[0]) -> None:
        """Starts a match in place of the saved one. With a `code`, it counts as a known deal."""
        deal = code or self.next_code
        meta = metas.new_meta(seat, level=level, deal=deal, fingerprint=fingerprint(deal))
        if code:
            meta = metas.with_help(meta, "known-deal")
        else:
            self.next_code = fresh_code()
        self.play_record(Record(Match.start(rules).deal_from(deal), meta))

    def play_record(self, record: Record) -> None:
        """Makes a record the saved match, and plays it."""
        self._saved.replace(record)
        self.leave_link(record)
        self._saved.begin(record)

    async def may_replace(self, title: str = "", yes: str = "", offer: str = "") -> bool:
        """Returns whether a new match may start, asking the player if one is under way."""
        if not (record := self._saved.in_progress()):
            return True
        text = tr(
            "Your unfinished match against {name} will wait for you in Statistics, under History.",
            name=opponent_name(record.meta),
        )
        return await self._shell.dialogs.ask(
            title or tr("Start a new match?"),
            f"{offer} {text}".strip(),
            yes or tr("Start new match"),
            tr("Keep my match"),
        )

    def choose(self, **own: Any) -> None:
        """Remembers the player's own `rules` or `level`, which then counts before the link's."""
        self.follow(choices.overruled(self.link, own), choices.overruled(self.in_url, own))
        self._shell.preferences.update(**own)

    def address(self, base: str, options: Options) -> str:
        """Returns the URL `base` with these match options in place of its own."""
        return self._address.with_query(base, MATCH_KEYS, options.query())

    def follow(self, link: Options, in_url: Options) -> None:
        """Sets the link in force, and rewrites the URL to what a reload should ask for."""
        self.link = link
        if in_url.query() != self.in_url.query():
            self._shell.back_stack.rewrite(self.address(self._address.url(), in_url))

    def leave_link(self, record: Record) -> None:
        """Drops the link's options that this match has used up or contradicts."""
        self.follow(choices.after_start(self.link, record), self.in_url.agreeing_with(record))
