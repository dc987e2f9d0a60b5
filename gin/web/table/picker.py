"""The card picker: a grid of the deck and a text box, which put cards into named groups."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gin.engine.cards import ALL_CARDS, NAMES, Card, label, parse_card
from gin.text import tr
from gin.text.cards import spoken
from gin.web.browser.protocols import Element, Event
from gin.web.shell.dom import fill, find, write
from gin.web.shell.shell import Shell
from gin.web.table import picker_model as model
from gin.web.table.picker_model import CardBox, PickerGroup, Problem

_PAUSE_SECONDS = 0.7  # in typing, before half a card counts as a mistake
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -13, "ArrowDown": 13}


class _Look(NamedTuple):
    group: PickerGroup | None = None
    checked: bool = False
    wrong: bool = False
    top: bool = False  # of a pile


class Picker:
    def __init__(
        self,
        shell: Shell,
        place: Element,
        groups: Sequence[PickerGroup],
        changed: Callable[[], object],
    ) -> None:
        """Fills `place`, which has an id. `changed` is called after each change by the player."""
        self._shell, self._changed, self.groups = shell, changed, list(groups)
        self._boxes, self._active = [CardBox()] * len(groups), 0
        self._pointed: Sequence[Problem] = ()
        self._typed: CardBox | None = None  # typed, and not yet reported to `changed`
        root = shell.dom.clone("picker")
        self._text, self._problems = find(root, "textarea"), find(root, ".picker-problems")
        self._problems.id = f"{place.id}-problems"
        self._text.setAttribute("aria-describedby", self._problems.id)
        self._tabs = [self._tab(place.id, index) for index in range(len(groups))]
        find(root, "fieldset").append(*self._tabs)
        self._cells = [self._cell(card) for card in ALL_CARDS]
        self._looks = [_Look()] * len(self._cells)
        self._in_tab_order = self._cells[0]
        self._in_tab_order.tabIndex = 0
        grid = find(root, ".picker-grid")
        for suit, row in enumerate(grid.children):
            row.append(*(cell.parentElement for cell in self._cells[13 * suit : 13 * suit + 13]))
        place.replaceChildren(root)
        shell.browser.listen(root, "change", self._on_change)
        shell.browser.listen(self._text, "input", self._on_input)
        shell.browser.listen(grid, "keydown", self._on_key)
        self.choose(0)

    @property
    def cards(self) -> list[tuple[Card, ...]]:
        """Each group's cards, in the order entered. Trust them only without `problems`."""
        return [box.cards for box in self._boxes]

    @property
    def texts(self) -> list[str]:
        return [box.text for box in self._boxes]

    @property
    def problems(self) -> list[Problem]:
        """Text that is not cards, and cards entered twice. The picker shows these itself."""
        return model.problems(self.groups, self._boxes)

    def put(self, texts: Sequence[str], groups: Sequence[PickerGroup] = ()) -> None:
        """Starts again from these texts, and with the groups renamed if they are given."""
        self._boxes, self._pointed = [model.read(text) for text in texts], ()
        self.groups = list(groups or self.groups)
        self.choose(0)

    def choose(self, group: int) -> None:
        """Makes this the group that taps and typing go to."""
        self._active, self._text.value = group, self._boxes[group].text
        find(self._tabs[group], "input").checked = True
        self._draw()

    def point_out(self, problems: Sequence[Problem]) -> None:
        """Shows what the screen finds wrong, such as a count, until the next change."""
        self._pointed = problems
        self._draw()

    def _tab(self, name: str, index: int) -> Element:
        tab = self._shell.dom.clone("picker-group")
        radio = find(tab, "input")
        radio.name, radio.value = name, str(index)
        return tab

    def _cell(self, card: Card) -> Element:
        cell = self._shell.dom.clone("picker-card")
        box, face = cell.firstElementChild, cell.lastElementChild
        box.value, face.textContent = NAMES[card], label(card)[:-1]
        box.setAttribute("aria-label", spoken(card))
        return box

    def _on_change(self, event: Event) -> None:
        target = event.target
        if target.type == "radio":
            self.choose(int(target.value))
            return
        if target.type == "checkbox":
            self._boxes = model.tapped(self._boxes, self._active, card := parse_card(target.value))
            self._text.value = self._boxes[self._active].text
            target.checked = card in self._boxes[self._active].cards
            self._enter(target)
        elif not self._typed:
            return
        self._settle()

    def _on_input(self, _: Event) -> None:
        self._boxes[self._active] = self._typed = box = model.read(self._text.value)
        self._shell.browser.later(
            _PAUSE_SECONDS, lambda: self._settle() if self._typed is box else None
        )

    def _settle(self) -> None:
        self._typed, self._pointed = None, ()
        self._draw()
        self._changed()

    def _on_key(self, event: Event) -> None:
        card = parse_card(event.target.value)
        steps = _STEPS | {"Home": -(card % 13), "End": 12 - card % 13}
        if event.key in steps and not (event.altKey or event.metaKey):
            self._enter(self._cells[(card + steps[event.key]) % 52]).focus()
            event.preventDefault()
        elif event.key == "Enter":
            event.target.click()
            event.preventDefault()

    def _enter(self, cell: Element) -> Element:
        """Makes this cell the grid's one stop for the Tab key."""
        self._in_tab_order.tabIndex = -1
        self._in_tab_order, cell.tabIndex = cell, 0
        return cell

    def _draw(self) -> None:
        problems, active = [*self.problems, *self._pointed], self._active
        wrong = {index for problem in problems for index in problem.groups}
        for index, (tab, group) in enumerate(zip(self._tabs, self.groups, strict=True)):
            fill(tab, name=group.name, count=len(self._boxes[index].cards))
            tab.dataset.place = group.look
            tab.classList.toggle("wrong", index in wrong)
        self._text.setAttribute("aria-label", self.groups[active].name)
        self._text.setAttribute("aria-invalid", "true" if active in wrong else "false")
        write(self._problems, "\n".join(problem.text for problem in problems[:4]))
        places = {card: index for index, box in enumerate(self._boxes) for card in box.cards}
        places |= dict.fromkeys(self._boxes[active].cards, active)
        for card in ALL_CARDS:
            at_fault = any(problem.cards >> card & 1 for problem in problems)
            holder = self.groups[places[card]] if card in places else None
            top = holder and holder.look == "pile" and self._boxes[places[card]].cards[-1] == card
            self._draw_card(card, _Look(holder, places.get(card) == active, at_fault, bool(top)))

    def _draw_card(self, card: Card, look: _Look) -> None:
        if look == self._looks[card]:
            return
        self._looks[card], box, name = look, self._cells[card], spoken(card)
        if look.top:
            name = tr("{card}, on top of the pile", card=name)
        elif look.group and not look.checked:
            name = tr("{card}, in “{group}”", card=name, group=look.group.name)
        box.checked = look.checked
        box.setAttribute("aria-label", name)
        box.setAttribute("aria-invalid", "true" if look.wrong else "false")
        box.parentElement.toggleAttribute("data-top", look.top)
        box.parentElement.dataset.place = look.group.look if look.group else ""
