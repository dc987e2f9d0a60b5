"""The names of three or more players, and what the set-up says of each way to play."""

from typing import Literal

from gin.engine.groups import Way, players_needed
from gin.profile.players import Names, people, tidy
from gin.profile.round_robins import SIZES
from gin.text import phrase, tr
from gin.web.browser.protocols import Element, Event
from gin.web.shell.dom import fill, find, write
from gin.web.shell.shell import Shell

Kind = Way | Literal["round-robin"]

EXPLANATIONS: dict[Kind, str] = {
    "cutthroat": phrase("Each has a score. Whoever loses a hand sits out the next."),
    "chouette": phrase(
        "The player in the box plays every hand, against a team of two. "
        "Their captain plays until losing a hand."
    ),
    "partners": phrase(
        "Two hands are played at once, and the team that is ahead on the two scores the "
        "difference. A target of 100 becomes 125."
    ),
    "round-robin": phrase("Everyone plays one match against everyone else. For 3 to 16 players."),
}
_ROLES = (phrase("In the box"), phrase("First captain"), phrase("Second captain"))


def _unnamed(index: int) -> str:
    return tr("Player {number}", number=index + 1)


def _label(kind: Kind, index: int) -> str:
    if kind == "partners":
        return tr("Team {team}, player {number}", team=index // 2 + 1, number=index % 2 + 1)
    return tr(_ROLES[index]) if kind == "chouette" else _unnamed(index)


class GroupForm:
    def __init__(self, shell: Shell, submit: Element) -> None:
        """Enter in the last name presses `submit`."""
        self._dom, self._submit = shell.dom, submit
        self.root = shell.dom.clone("pad-names")
        self._list, self._problem = self.root.children
        self._fields: list[Element] = []
        self._kind: Kind = "two"
        self._growing = False
        shell.browser.listen(self.root, "input", lambda _: self._typed())
        shell.browser.listen(self.root, "keydown", self._on_key)

    @property
    def typed(self) -> Names:
        return tuple(name for field in self._fields if (name := tidy(field.value)))

    @property
    def names(self) -> Names:
        """A blank name becomes "Player 3", say, but is left out of a new round robin."""
        if self._growing:
            return self.typed
        return tuple(tidy(field.value) or _unnamed(n) for n, field in enumerate(self._fields))

    def show(self, kind: Kind, names: Names, new: bool = False) -> None:
        """A `new` round robin always has a blank field for one more player."""
        self._kind, self._growing, self._fields = kind, new and kind == "round-robin", []
        self._list.replaceChildren()
        count = max(len(names), SIZES[0]) if kind == "round-robin" else players_needed(kind)
        for name in (*names, *[""] * count)[:count]:
            self._add(name)
        self._typed()

    def check(self) -> bool:
        """Whether the names will do. If not, it says why."""
        names, problem = self.names, ""
        if len(names) < SIZES[0]:
            problem = tr("A round robin needs at least three names.")
        elif len(people(names)) < len(names):
            problem = tr("Each player needs a different name.")
        write(self._problem, problem)
        return not problem

    def _add(self, name: str) -> None:
        index = len(self._fields)
        label = fill(self._dom.clone("pad-name"), label=_label(self._kind, index))
        self._fields.append(field := find(label, "input"))
        field.value = "" if name == _unnamed(index) else name
        self._list.append(label)

    def _typed(self) -> None:
        write(self._problem, "")
        if self._growing and self._fields[-1].value and len(self._fields) < SIZES[-1]:
            self._add("")

    def _on_key(self, event: Event) -> None:
        if getattr(event, "key", "") == "Enter" and not event.isComposing:
            event.preventDefault()
            index = [field.isSameNode(event.target) for field in self._fields].index(True)
            if later := self._fields[index + 1 :]:
                later[0].focus()
            else:
                self._submit.click()
