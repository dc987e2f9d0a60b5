"""The two dialogs that make a challenge and an event, each with a list of the earlier ones."""

from functools import partial

from gin.duplicate.hands import new_terms
from gin.engine.rules import PRESETS, Rules, house_rules
from gin.profile import meta as metas
from gin.profile.contests import Contest, ContestTerms, tidy_title
from gin.text import tr
from gin.text.names import rules_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.challenge import words
from gin.web.features.challenge.dialog import ContestDialog
from gin.web.features.challenge.saved import SavedContests
from gin.web.features.challenge.session import ChallengeTable
from gin.web.shell.dom import find
from gin.web.table.players import GameList


class StartDialogs:
    def __init__(
        self, app: App, saved: SavedContests, table: ChallengeTable, dialog: ContestDialog
    ) -> None:
        self._app, self._dom, self._saved = app, app.dom, saved
        self._table, self._dialog = table, dialog
        self._rules: list[Rules] = []  # those on offer
        self._lists = {name: self._new_list(name) for name in ("challenges", "events")}
        app.dialogs.observers.append(self._draw_lists)
        app.actions.add(
            {
                "challenge.open": lambda _: self._open("challenges"),
                "challenge.events": lambda _: self._open("events"),
                "challenge.start": lambda _: table.play(saved.of(self._terms("challenges"))),
                "challenge.create": self._create_event,
                "challenge.more": lambda button: self._lists[button.value].show_more(),
                "challenge.delete": self._delete,
            }
        )

    def _new_list(self, name: str) -> GameList[Contest]:
        box, new_row = self._dom.by_id(name), partial(self._dom.clone, "contest-row")
        return GameList(find(box, "ul"), find(box, "ul + button"), new_row, self._describe)

    def _describe(self, contest: Contest) -> tuple[str, str, str]:
        day = self._app.browser.day(contest.date)
        return contest.id, words.title(contest), f"{words.state(contest)} · {day}"

    async def _open(self, name: str) -> None:
        await self._saved.stored.load()
        chosen, select = self._app.launcher.chosen[0], find(self._dom.by_id(name), "select")
        self._rules = [*PRESETS.values(), *([chosen] if house_rules(chosen) else [])]
        names = {str(index): rules_name(rules) for index, rules in enumerate(self._rules)}
        self._dom.list_options(select, names.items())
        select.value = str(self._rules.index(chosen))
        seasons = (each.terms.season for each in self._saved.all if each.terms.event)
        first = f"{self._app.preferences.club_name} {metas.now()[:4]}".strip()
        self._dom.by_id("event-season").value = next(seasons, first)
        self._app.dialogs.open(name)

    def _draw_lists(self) -> None:
        """Lists the contests of the dialog that is on top, which may just have been uncovered."""
        for name in self._lists.keys() & self._app.dialogs.stack[-1:]:
            contests = [c for c in self._saved.all if bool(c.terms.event) == (name == "events")]
            self._lists[name].show(contests)
            find(self._dom.by_id(name), "section").hidden = not contests

    def _terms(self, dialog: str, event: str = "", season: str = "") -> ContestTerms:
        box = self._dom.by_id(dialog)
        hands, rules = (int(find(box, each).value) for each in ("input:checked", "select"))
        return new_terms(hands, self._rules[rules], self._saved.player, event, season)

    def _create_event(self, _: Element) -> None:
        box, day = self._dom.by_id("event-name"), self._app.browser.day(metas.now())
        name = tidy_title(box.value) or tidy_title(tr("Club night, {day}", day=day))
        terms = self._terms("events", name, tidy_title(self._dom.by_id("event-season").value))
        box.value = ""
        event = self._saved.of(terms)._replace(organiser=True)
        self._dialog.open(self._saved.save(event).id)

    async def _delete(self, button: Element) -> None:
        app, contest = self._app, self._saved.get(button.value)
        question = tr("Delete this, with its results?")
        if contest and await app.dialogs.ask(question, words.title(contest), tr("Delete")):
            await self._saved.delete(contest)
            self._draw_lists()
            dialog = self._dom.by_id("events" if contest.terms.event else "challenges")
            find(dialog, "select").focus()
