"""The board's fields besides the cards: the stock, the score, the rules and who did what."""

from collections.abc import Callable, Iterable

from gin.engine.cards import NAMES, UNKNOWN, Card, Cards, each, label, mask_of, names, parse_card
from gin.engine.position import reads_upcard
from gin.engine.position_json import GAMES
from gin.engine.position_text import Fields
from gin.engine.rules import PRESETS, Rules
from gin.text import tr
from gin.text.cards import spoken
from gin.text.errors import sentence
from gin.text.names import rules_name
from gin.web.browser.protocols import Element, Event
from gin.web.features.board import model
from gin.web.shell.dom import find
from gin.web.shell.shell import Shell

_PAUSE_SECONDS = 0.7  # in typing


class BoardForm:
    def __init__(self, shell: Shell, changed: Callable[[], object]) -> None:
        self._shell, self._dom, self._changed = shell, shell.dom, changed
        self.rules = Rules()
        self.details: Fields = {}
        self._offered: list[Rules] = []
        self._lists: dict[str, tuple[Card, ...]] = {}  # the cards that each list offers
        self._typing: Event | None = None
        self._root = self._dom.by_id("board-form")
        self._text_boxes = list(self._root.querySelectorAll('input[type="text"]'))
        shell.browser.listen(self._root, "change", lambda event: self._on_change(event.target))
        shell.browser.listen(self._root, "input", self._on_input)

    def put(self, rules: Rules, details: Fields) -> None:
        self.rules, self.details = rules, dict(details)
        own = self._shell.preferences.current.own_rules
        self._offered = list(dict.fromkeys([*PRESETS.values(), own, rules]))
        options = [(str(index), rules_name(each)) for index, each in enumerate(self._offered)]
        self._dom.list_options(self._dom.by_id("board-rules"), options)
        self._dom.by_id("board-rules").value = str(self._offered.index(rules))
        for field in self._text_boxes:
            text = details.get(field.name, "")
            if field.name in GAMES:
                text = model.split_scores(text)[int(field.dataset.seat)]
            field.value = text

    def _on_input(self, event: Event) -> None:
        target = event.target
        if target.type == "text":
            self._typing = event
            self._shell.browser.later(
                _PAUSE_SECONDS, lambda: self._on_change(target) if self._typing is event else None
            )

    def _on_change(self, field: Element) -> None:
        name, self._typing, before = field.name, None, (self.rules, dict(self.details))
        if name == "rules":
            self.rules = self._offered[int(field.value)]
        elif name in GAMES:
            pair = (each.value for each in self._text_boxes if each.name == name)
            self.details[name] = model.join_scores(*pair)
            self.details.pop("hands_won", None)
        elif field.type == "checkbox":
            ticked = self._root.querySelectorAll(f'[name="{name}"]:checked')
            self.details[name] = names(mask_of(parse_card(box.value) for box in ticked))
        else:
            self.details[name] = field.value
        if (self.rules, self.details) != before:  # leaving a field repeats its last change
            self._changed()

    def draw(self, parsed: model.ParsedPosition) -> None:
        dom, position, fault = self._dom, parsed.position, parsed.fault
        most = position.stock + position.forgotten
        dom.by_id("board-stock").setAttribute("placeholder", "" if parsed.wanted else str(most))
        dom.set_text("board-stock-note", model.stock_note(position) if parsed.ready else "")
        dom.show("board-games", self.rules.hollywood)
        dom.show("board-upcard", reads_upcard(self.rules) and not position.opening)
        dom.show("board-opening", position.may_be_opening and len(position.pile) == 1)
        find(dom.by_id("board-opening"), "select").value = position.opening or ""
        hand = each(position.hand)
        self._taken(hand if position.drawn else [], position.taken)
        self._chips(dom.by_id("board-shown"), "shown", hand, position.shown)
        threw = dom.by_id("board-threw")
        self._chips(threw, "they_threw", position.pile, position.their_discards)
        where = fault.field if fault and fault.field not in model.GROUPS else ""
        dom.set_text("board-fault", sentence(fault) if fault and where else "")
        named = [field for field in self._text_boxes if field.name == where]
        wrong = [field for field in named if not model.is_number(field.value or "0")] or named
        for field in self._text_boxes:
            field.setAttribute("aria-invalid", "true" if field in wrong else "false")
        if where and dom.by_id("board-more").querySelector(f'[name="{where}"]'):
            dom.by_id("board-more").open = True

    def _is_new(self, name: str, cards: Iterable[Card]) -> bool:
        before, self._lists[name] = self._lists.get(name), tuple(cards)
        return before != self._lists[name]

    def _taken(self, hand: list[Card], taken: Card) -> None:
        select = find(self._dom.by_id("board-taken"), "select")
        self._dom.show("board-taken", hand)
        if self._is_new("taken", hand):
            took = [(NAMES[card], tr("I took the {card}", card=label(card))) for card in hand]
            self._dom.list_options(select, [("", tr("I drew from the stock")), *took])
        select.value = "" if taken == UNKNOWN else NAMES[taken]

    def _chips(self, group: Element, name: str, cards: Iterable[Card], ticked: Cards) -> None:
        row = group.lastElementChild
        if self._is_new(name, cards):
            row.replaceChildren(*(self._chip(name, card) for card in self._lists[name]))
        group.hidden = not self._lists[name]
        for chip, card in zip(row.children, self._lists[name], strict=True):
            chip.firstElementChild.checked = bool(ticked >> card & 1)

    def _chip(self, name: str, card: Card) -> Element:
        chip = self._dom.clone("board-chip")
        box = chip.firstElementChild
        box.name, box.value, chip.lastElementChild.textContent = name, NAMES[card], label(card)
        box.setAttribute("aria-label", spoken(card))
        return chip
