"""The dialog of one challenge or event: playing it, its link, and its results."""

import asyncio

from gin.coach.analyst import Analyst
from gin.duplicate import judging
from gin.duplicate.hands import new_terms
from gin.duplicate.links import Parcel
from gin.duplicate.standings import SeasonLine, season_table
from gin.profile.contests import Contest, ContestEntry
from gin.store.declarations import memo
from gin.store.merging import original_id
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.challenge import standings, words
from gin.web.features.challenge.comparison import Pair, add_parting, draw_comparison, pairs_in
from gin.web.features.challenge.library import Library
from gin.web.features.challenge.link_box import LinkBox
from gin.web.features.challenge.session import ChallengeSession, ChallengeTable
from gin.web.play.session_manager import Change
from gin.web.shell.dom import write

_LAST_HAND_SECONDS = 4  # to look at it, before the dialog covers it


class ContestDialog:
    def __init__(self, app: App, library: Library, table: ChallengeTable) -> None:
        self._app, self._dom, self._library, self._table = app, app.dom, library, table
        self._shown = app.store.open(memo("contest-shown"))  # for a reload
        self._id = self._shown.value
        self._keys: set[str] = set()  # of the entries that the player has asked to see
        self._coaching: asyncio.Task[None] | None = None
        self._send = LinkBox(app, app.dom.by_id("contest-send"))
        self._invite = LinkBox(app, app.dom.by_id("event-invite"))
        app.sessions.observers.append(self._follow)
        library.stored.watch(lambda: app.tasks.spawn(self._catch_up()))
        app.actions.add(
            {
                "challenge.show": self._show,
                "challenge.finished": lambda _: self._open_from_table(),
                "challenge.play": lambda _: self._play(),
                "challenge.rematch": lambda _: self._rematch(),
                "challenge.rename": self._rename,
                "challenge.compare": lambda select: self._compare(*select.value.split()),
                "challenge.reveal": lambda _: self._reveal(),
                "challenge.remove": lambda _: self._remove(),
                "challenge.print": self._print,
                "challenge.csv": self._export,
            }
        )

    @property
    def open_id(self) -> str:
        return self._id if self._app.dialogs.is_open("contest") else ""

    def open(self, id: str, entry: ContestEntry | None = None) -> None:
        """Shows that entry, if there is a choice."""
        if self._library.get(id):
            self._shown.save(id)
            self._id, self._keys = id, {entry.key} if entry else set()
            self._draw()
            self._app.dialogs.open("contest", lambda _: self._closed())
            self._dom.document.documentElement.classList.add("contest-open")  # for printing
            self._dom.by_id("contest").scrollTop = 0

    def _closed(self) -> None:
        self._stop_coach()
        self._dom.document.documentElement.classList.remove("contest-open")

    async def _show(self, button: Element) -> None:
        await self._library.stored.load()
        self.open(button.value if button.hasAttribute("value") else self._id)

    async def _catch_up(self) -> None:
        """Follows another tab, in which a link may have been opened."""
        await self._library.stored.load()
        if self.open_id and self._library.get(self._id):
            self._draw()
        else:
            self._app.dialogs.close("contest")

    def _follow(self, change: Change) -> None:
        app = self._app

        def open_unless_left() -> None:
            if app.sessions.current is change.session and not app.dialogs.any_open:
                self._open_from_table()

        if change.match_ended and isinstance(change.session, ChallengeSession):
            app.browser.later(_LAST_HAND_SECONDS * app.preferences.pace, open_unless_left)

    def _open_from_table(self) -> None:
        if isinstance(session := self._app.sessions.current, ChallengeSession):
            self.open(session.contest.id, session.entry)

    # What is shown

    @property
    def _contest(self) -> Contest:
        return self._library.stored.heads[self._id]

    @property
    def _own(self) -> ContestEntry | None:
        """The player's result that is shown: the one asked for, or else their first."""
        own = (entry for entry in self._contest.results if entry.mine)
        return max(own, key=lambda entry: entry.key in self._keys, default=None)

    @property
    def _may_look(self) -> bool:
        """Whether single hands may be shown: the player has finished, or has chosen to look."""
        contest = self._contest
        return bool(self._own) or (self._library.has_seen(contest) and not contest.under_way)

    @property
    def _pair(self) -> Pair | None:
        pairs = pairs_in(self._contest) if self._may_look and not self._contest.terms.event else []
        return max(
            pairs, key=lambda two: sum(entry.key in self._keys for entry in two), default=None
        )

    @property
    def _season(self) -> list[Contest]:
        """The events that are added up with this one. A copy that a restore made is left out."""
        name = self._contest.terms.season.casefold()
        same = (c for c in self._library.all if name and c.terms.season.casefold() == name)
        return [each for each in same if each.results and each.id == original_id(each.id)]

    def _season_lines(self) -> list[SeasonLine]:
        events = self._season
        return season_table(events, {each.id: self._library.losses(each) for each in events})

    # Drawing

    def _draw(self) -> None:
        dom, contest, own, pair = self._dom, self._contest, self._own, self._pair
        event, others = bool(contest.terms.event), [r for r in contest.results if not r.mine]
        organising = event and bool(others or contest.terms.host == self._library.player)
        withheld = not (self._may_look or contest.under_way) and len(others) > (not event)
        dom.set_text("contest-title", words.title(contest))
        dom.set_text("contest-about", words.about(contest.terms, own))
        for name, shown in {
            "contest-intro": not own and not organising,
            "contest-naming": own or (event and not contest.under_way),
            "contest-start": not own and not contest.under_way,
            "contest-marked": not own and not contest.under_way and self._may_look,
            "contest-continue": contest.under_way,
            "contest-send": own and not (event and contest.terms.host == own.player),
            "challenge-withheld": withheld and not event,
            "challenge-result": pair,
            "event-invite": organising,
            "event-print": organising,
            "event-paste": organising,
            "event-yourself": organising and not own,
            "event-standings": organising and contest.results,
            "event-withheld": withheld,
            "event-season-table": organising and self._season[1:],
            "contest-again": own and not contest.under_way,
        }.items():
            dom.show(name, shown)
        # Whoever made it has come for the results, so their own part goes below those.
        hosting = contest.terms.host == (own.player if own else self._library.player)
        below = hosting and (event or pair) and not contest.under_way
        place, part = (
            dom.by_id("contest-later" if below else "contest-now"),
            dom.by_id("contest-own"),
        )
        if not place.contains(part):  # moving it would take the focus from the name
            place.append(part)
        self._draw_name()
        self._draw_links()
        self._draw_choices()
        self._draw_results()
        self._stop_coach()
        dom.by_id("challenge-partings").replaceChildren()
        if pair or organising:
            self._coaching = self._app.tasks.spawn(self._coach(contest, pair), self._draw)

    def _draw_name(self) -> None:
        account, own = self._library.wallet.account, self._own
        unnamed = self._contest.terms.event and not account.edited
        self._dom.by_id("contest-name").value = own.name if own else "" if unnamed else account.name

    def _draw_links(self) -> None:
        contest, own, terms = self._contest, self._own, self._contest.terms
        hosts = [
            entry for entry in contest.results if entry.player == terms.host and not terms.event
        ]
        if own and own.player == terms.host:
            note = tr("Send it to a friend. They play these hands, and send you their result.")
            self._send.draw(tr("Challenge link"), note, Parcel(terms, [own]))
        elif own:
            note = tr("Send it to the organiser.")
            if hosts:
                note = tr("Send it back to {name}.", name=hosts[0].name)
            self._send.draw(tr("Result link"), note, Parcel(terms, [*hosts[:1], own]))
        if terms.event and not self._invite.root.hidden:
            note = tr("Each member plays the hands, and sends the organiser a result link.")
            self._invite.draw(tr("Event link"), note, Parcel(terms), with_picture=True)

    def _draw_choices(self) -> None:
        pairs = pairs_in(self._contest) if self._pair else []
        labels = {f"{a.key} {b.key}": f"{words.name_of(a)} · {words.name_of(b)}" for a, b in pairs}
        self._offer("challenge-pair", labels)
        self._dom.by_id("challenge-pair").parentElement.hidden = not pairs[1:]
        if self._pair:
            self._dom.by_id("challenge-pair").value = " ".join(entry.key for entry in self._pair)
        results = sorted(self._contest.results, key=lambda entry: entry.name.casefold())
        self._offer(
            "event-member", {entry.key: words.listed(entry) for entry in results if not entry.mine}
        )

    def _offer(self, select: str, labels: dict[str, str]) -> None:
        options = [self._dom.clone("contest-option") for _ in labels]
        for option, (value, label) in zip(options, labels.items(), strict=True):
            option.value = value
            write(option, label)
        self._dom.by_id(select).replaceChildren(*options)

    def _draw_results(self) -> None:
        contest, losses = self._contest, self._library.losses(self._contest)
        if pair := self._pair:
            draw_comparison(self._dom, pair, losses, self._library.all)
        elif contest.terms.event:
            standings.draw_standings(self._dom, contest, losses, self._may_look)
            standings.draw_season(self._dom, contest.terms.season, self._season_lines())

    # The coach

    def _stop_coach(self) -> None:
        if self._coaching:
            self._coaching.cancel()

    async def _coach(self, contest: Contest, pair: Pair | None) -> None:
        tasks, library, analyst = self._app.tasks, self._library, Analyst()
        await self._app.master.load()
        for each in dict.fromkeys([contest, *self._season]):
            known = library.losses(each)
            for entry in (
                due := [entry for entry in pair or each.results if entry.key not in known]
            ):
                losses = await tasks.in_slices(judging.losses(analyst, each.terms, entry))
                library.save_losses(each, entry, losses)
                standings.draw_progress(self._dom, contest, library.losses(contest))
            if due:
                self._draw_results()
        if pair:
            for index in range(contest.terms.hands):
                found = await tasks.in_slices(judging.parting(analyst, contest.terms, pair, index))
                add_parting(self._dom, index + 1, pair, found)

    # Buttons

    def _play(self) -> None:
        contest, name = self._contest, self._dom.by_id("contest-name")
        if contest.terms.event and not contest.under_way and not name.value.strip():
            self._app.notices.show(tr("Type your name first, for the standings."), brief=True)
            name.focus()
        else:
            self._table.play(contest)

    def _rematch(self) -> None:
        terms, library = self._contest.terms, self._library
        self._table.play(library.of(new_terms(terms.hands, terms.rules, library.player)))

    def _rename(self, box: Element) -> None:
        if box.value.strip():
            self._library.rename(box.value, self._contest, self._own)
        self._draw_name()
        self._draw_links()
        self._draw_results()

    def _compare(self, *keys: str) -> None:
        self._keys = set(keys)
        self._draw()

    def _reveal(self) -> None:
        self._library.note_seen(self._contest)
        self._draw()
        self._dom.by_id("event-standings" if self._pair is None else "challenge-result").focus()

    async def _remove(self) -> None:
        contest, key = self._contest, self._dom.by_id("event-member").value
        for entry in contest.results:
            question = tr("Remove this result?"), words.listed(entry), tr("Remove")
            if entry.key == key and await self._app.dialogs.ask(*question):
                self._library.remove(self._contest, key)
                self._draw()

    def _print(self, button: Element) -> None:
        self._dom.by_id("contest").dataset.print = button.value
        self._app.browser.print()

    def _export(self, button: Element) -> None:
        contest = self._contest
        if button.value == "season":
            name, text = contest.terms.season, standings.season_csv(self._season_lines())
        else:
            name, losses = contest.terms.event, self._library.losses(contest)
            text = standings.standings_csv(contest, losses, self._may_look)
        self._app.browser.download(f"{name}.csv", text)
