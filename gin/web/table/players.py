"""Two people in one room: the form that asks for their names and rules, and their results."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from gin.engine.match import Match
from gin.engine.seats import SEATS
from gin.profile.players import Names, people, tidy
from gin.text import tr
from gin.web.browser.protocols import Element, Event
from gin.web.shell.dom import fill, find, write
from gin.web.shell.shell import Shell
from gin.web.table import verdicts

T = TypeVar("T")
_AT_A_TIME = 20  # rows of a list


def _unnamed() -> Names:
    return tr("Player 1"), tr("Player 2")


def score_line(names: Names, scores: Sequence[object]) -> str:
    both = zip(names, scores, strict=True)
    line = ", ".join(tr("{name}: {score}", name=name, score=score) for name, score in both)
    return re.sub(r" (?=[+−]?\d)", "\u00a0", line)  # a number stays on its name's line


def outcome(match: Match, names: Names) -> tuple[str, str]:
    """Who has won the match, by name, and a note if the totals do not show why."""
    winner, closer = SEATS[match.winner or 0], SEATS[match.standing.games[0].closer or 0]
    return (
        verdicts.match_verdict(match, 1 - winner, names[winner]),
        verdicts.match_note(match, 1 - closer, names[closer]),
    )


class GameList(Generic[T]):
    """Stored games, each with a button that opens it and one that deletes it.

    `describe` gives a game's id, its score and a note. The button `more` shows older ones.
    """

    def __init__(
        self,
        rows: Element,
        more: Element,
        new_row: Callable[[], Element],
        describe: Callable[[T], tuple[str, str, str]],
    ) -> None:
        self._rows, self._more, self._new_row, self._describe = rows, more, new_row, describe
        self._games: Sequence[T] = ()
        self._shown = _AT_A_TIME

    def show(self, games: Sequence[T]) -> None:
        self._games = games
        self._rows.replaceChildren(*map(self._row, games[: self._shown]))
        self._more.hidden = len(games) <= self._shown

    def show_more(self) -> None:
        first, self._shown = self._shown, self._shown * 2
        self.show(self._games)
        list(self._rows.children)[first].firstElementChild.focus()

    def _row(self, game: T) -> Element:
        id, score, note = self._describe(game)
        row = fill(self._new_row(), score=score, note=note)
        for button in row.children:
            button.value = id
        row.lastElementChild.setAttribute("aria-label", tr("Delete: {game}", game=score))
        return row


class PlayersForm:
    def __init__(
        self,
        shell: Shell,
        place: Element,
        submit: Element,
        typed: Callable[[], object] = lambda: None,
    ) -> None:
        """Fills `place`. Enter in the second name presses `submit`."""
        self._shell, self._submit, self._typed = shell, submit, typed
        root = self.root = shell.dom.clone("players")
        self._fields, self._rules = list(root.querySelectorAll("input")), find(root, "select")
        self._problem = find(root, '[role="alert"]')
        place.replaceChildren(root)
        shell.browser.listen(root, "input", self._on_input)
        shell.browser.listen(root, "keydown", self._on_key)
        shell.preferences.observers.append(lambda: shell.browser.soon(self._list_rules))

    @property
    def names(self) -> Names:
        """The names as typed, with "Player 1" or "Player 2" for one that is left blank."""
        both = zip(self._fields, _unnamed(), strict=True)
        return tuple(tidy(field.value) or unnamed for field, unnamed in both)

    def show(self, names: Names) -> None:
        for field, name, unnamed in zip(self._fields, names or _unnamed(), _unnamed(), strict=True):
            field.value = "" if name == unnamed else name
        write(self._problem, "")
        self._list_rules()

    def check(self) -> bool:
        """Returns whether the two names differ, and shows a message if they do not."""
        if len(people(self.names)) == 2:
            return True
        write(self._problem, tr("The two names must be different."))
        self._fields[1].focus()
        return False

    def _list_rules(self) -> None:
        """Copies Home's list of rules. Choosing from either list has the same action."""
        home = find(self._shell.dom.by_id("landing"), "[name=rules]")
        self._rules.replaceChildren(*(option.cloneNode(True) for option in home.children))
        self._rules.value = home.value

    def _on_input(self, _: Event) -> None:
        write(self._problem, "")
        self._typed()

    def _on_key(self, event: Event) -> None:
        if getattr(event, "key", "") != "Enter" or event.isComposing or event.target.type != "text":
            return
        event.preventDefault()
        if event.target.isSameNode(self._fields[0]):
            self._fields[1].focus()
        else:
            self._submit.click()


class NamesForm(Protocol):
    root: Element

    @property
    def names(self) -> Names: ...
    def check(self) -> bool: ...


class NamesDialog:
    """Corrects the names of a match that has begun."""

    def __init__(self, shell: Shell) -> None:
        self._dialogs, self._place = shell.dialogs, shell.dom.by_id("names-form")
        self._form = PlayersForm(shell, self._place, shell.dom.by_id("names-save"))

    async def ask(self, names: Names) -> Names | None:
        """The corrected names, or None if the player cancels."""
        self._form.show(names)
        return await self.ask_with(self._form)

    async def ask_with(self, form: NamesForm) -> Names | None:
        self._place.replaceChildren(form.root)  # another feature may have used the dialog
        while await self._dialogs.answer("names"):
            if form.check():
                return form.names
        return None
