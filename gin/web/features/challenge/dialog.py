"""The dialog of one challenge or event: playing it, its link, and its results."""

import asyncio

from gin.coach.analyst import Analyst
from gin.duplicate import judging
from gin.duplicate.hands import new_terms
from gin.duplicate.standings import SeasonLine, season_table
from gin.profile.contests import ContestEntry
from gin.store.declarations import memo
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.challenge import standings, words
from gin.web.features.challenge.comparison import add_parting, draw_comparison
from gin.web.features.challenge.link_box import LinkBox
from gin.web.features.challenge.model import ContestModel, event_link, own_link, present
from gin.web.features.challenge.saved import SavedContests
from gin.web.features.challenge.session import ChallengeSession, ChallengeTable
from gin.web.play.session_manager import Change

_LAST_HAND_SECONDS = 4  # to look at it, before the dialog covers it


class ContestDialog:
    def __init__(self, app: App, saved: SavedContests, table: ChallengeTable) -> None:
        self._app, self._dom, self._saved, self._table = app, app.dom, saved, table
        self._shown = app.store.open(memo("contest-shown"))  # for a reload
        self._id = self._shown.value
        self._keys: set[str] = set()  # of the entries that the player has asked to see
        self._coaching: asyncio.Task[None] | None = None
        self._send = LinkBox(app, app.dom.by_id("contest-send"))
        self._invite = LinkBox(app, app.dom.by_id("event-invite"))
        app.sessions.observers.append(self._follow)
        saved.stored.watch(lambda: app.tasks.spawn(self._catch_up()))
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
        """Opens the contest with this id, and shows `entry` if there are several results."""
        if self._saved.get(id):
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
        await self._saved.stored.load()
        self.open(button.value if button.hasAttribute("value") else self._id)

    async def _catch_up(self) -> None:
        """Follows another tab, in which a link may have been opened."""
        await self._saved.stored.load()
        if self.open_id and self._saved.get(self._id):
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

    # Drawing

    @property
    def _model(self) -> ContestModel:
        saved, contest = self._saved, self._saved.stored.heads[self._id]
        return present(contest, saved.all, saved.player, saved.has_seen(contest), self._keys)

    def _season_lines(self, model: ContestModel) -> list[SeasonLine]:
        losses = {event.id: self._saved.losses(event) for event in model.season}
        return season_table(model.season, losses)

    def _draw(self) -> None:
        dom, model = self._dom, self._model
        dom.set_text("contest-title", words.title(model.contest))
        dom.set_text("contest-about", words.about(model.contest.terms, model.own))
        for name, shown in model.shown.items():
            dom.show(name, shown)
        place = dom.by_id("contest-later" if model.own_part_last else "contest-now")
        if not place.contains(dom.by_id("contest-own")):  # a move would take the focus from it
            place.append(dom.by_id("contest-own"))
        if model.organising:
            self._invite.draw(event_link(model.contest), with_picture=True)
        self._draw_own(model)
        self._draw_choices(model)
        self._draw_results(model)
        self._stop_coach()
        dom.by_id("challenge-partings").replaceChildren()
        if model.pair or model.organising:
            self._coaching = self._app.tasks.spawn(self._coach(model), self._draw)

    def _draw_own(self, model: ContestModel) -> None:
        account, box = self._saved.wallet.account, self._dom.by_id("contest-name")
        if model.own:
            box.value = model.own.name
            self._send.draw(own_link(model.contest, model.own))
        else:  # an organiser could not tell whose a made-up name is
            box.value = account.name if account.edited else ""

    def _draw_choices(self, model: ContestModel) -> None:
        select, name = self._dom.by_id("challenge-pair"), words.name_of
        pairs = {f"{a.key} {b.key}": f"{name(a)} · {name(b)}" for a, b in model.pairs}
        self._dom.list_options(select, pairs.items())
        select.parentElement.hidden = len(pairs) < 2
        if model.pair:
            select.value = " ".join(entry.key for entry in model.pair)
        results = sorted(model.contest.results, key=lambda entry: entry.name.casefold())
        members = {entry.key: words.listed(entry) for entry in results if not entry.mine}
        self._dom.list_options(self._dom.by_id("event-member"), members.items())

    def _draw_results(self, model: ContestModel) -> None:
        contest, losses = model.contest, self._saved.losses(model.contest)
        if model.pair:
            draw_comparison(self._dom, model.pair, losses, self._saved.all)
        elif model.organising:
            standings.draw_standings(self._dom, contest, losses, model.may_look)
            standings.draw_season(self._dom, contest.terms.season, self._season_lines(model))

    # The coach

    def _stop_coach(self) -> None:
        if self._coaching:
            self._coaching.cancel()

    async def _coach(self, model: ContestModel) -> None:
        in_slices, saved, analyst = self._app.tasks.in_slices, self._saved, Analyst()
        contest, pair = model.contest, model.pair
        await self._app.master.load()
        for each in dict.fromkeys([contest, *model.season]):
            known = saved.losses(each)
            due = [entry for entry in pair or each.results if entry.key not in known]
            for entry in due:
                losses = await in_slices(judging.losses(analyst, each.terms, entry))
                saved.save_losses(each, entry, losses)
                standings.draw_progress(self._dom, contest, saved.losses(contest))
            if due:
                self._draw_results(self._model)
        if pair:
            for index in range(contest.terms.hands):
                found = await in_slices(judging.parting(analyst, contest.terms, pair, index))
                add_parting(self._dom, index + 1, pair, found)

    # Buttons

    def _play(self) -> None:
        contest, name = self._model.contest, self._dom.by_id("contest-name")
        if contest.terms.event and not contest.under_way and not name.value.strip():
            self._app.notices.show(tr("Type your name first, for the standings."), brief=True)
            name.focus()
        else:
            self._table.play(contest)

    def _rematch(self) -> None:
        terms, saved = self._model.contest.terms, self._saved
        self._table.play(saved.of(new_terms(terms.hands, terms.rules, saved.player)))

    def _rename(self, box: Element) -> None:
        if box.value.strip():
            self._saved.rename(box.value, self._model.contest, self._model.own)
        self._draw_own(self._model)
        self._draw_results(self._model)

    def _compare(self, *keys: str) -> None:
        self._keys = set(keys)
        self._draw()

    def _reveal(self) -> None:
        self._saved.note_seen(self._model.contest)
        self._draw()
        self._dom.by_id("challenge-result" if self._model.pair else "event-standings").focus()

    async def _remove(self) -> None:
        key = self._dom.by_id("event-member").value
        for entry in self._model.contest.results:
            question = tr("Remove this result?"), words.listed(entry), tr("Remove")
            if entry.key == key and await self._app.dialogs.ask(*question):
                self._saved.remove(self._model.contest, key)
                self._draw()

    def _print(self, button: Element) -> None:
        self._dom.by_id("contest").dataset.print = button.value
        self._app.browser.print()

    def _export(self, button: Element) -> None:
        model, terms = self._model, self._model.contest.terms
        if button.value == "season":
            name, text = terms.season, standings.season_csv(self._season_lines(model))
        else:
            name, losses = terms.event, self._saved.losses(model.contest)
            text = standings.standings_csv(model.contest, losses, model.may_look)
        self._app.browser.download(f"{name}.csv", text)
