"""What the table's buttons do. Each press becomes a move, or a reason why not."""

from gin.coach.take_back import last_move
from gin.engine.cards import UNKNOWN, Card, label
from gin.engine.errors import IllegalMove
from gin.engine.melds import least_deadwood, melded
from gin.engine.moves import Move, parse_move
from gin.engine.showdown import Shown
from gin.engine.view import HandView, MoveEvent
from gin.profile import meta as metas
from gin.profile.settings import CHOICES
from gin.text import phrase, tr
from gin.text.cards import spoken
from gin.text.errors import sentence
from gin.web.browser.protocols import Element, Event
from gin.web.play.session import Session
from gin.web.shell.dom import fill, find
from gin.web.table.arrange import OwnOrder
from gin.web.table.card_table import CardTable
from gin.web.table.hand import card_of
from gin.web.table.play_model import knock_card, ways_to_knock
from gin.web.table.result_model import fans_of

_ARRANGED = {
    "melds": phrase("Arranged by melds."),
    "suit": phrase("Arranged by suit."),
    "rank": phrase("Arranged by rank."),
    "free": phrase("Arranged freely."),
}


def _throw(view: HandView, card: Card) -> Move:
    """Returns the move that throws this card: a discard, or a knock if only that is allowed."""
    return Move("knock" if view.table.must_knock else "discard", card)


def _move_to_undo(session: Session) -> MoveEvent | None:
    index = last_move(session.match, session.seat)
    if index is None or "take-back" not in session.offers:
        return None
    return HandView.of(session.match.hand, session.seat).events()[index]


class Controls:
    def __init__(self, table: CardTable) -> None:
        self._table, self._shell, self._sessions = table, table.shell, table.sessions
        table.shell.actions.add(
            {
                "card": self._activate,
                "move": lambda button: self._attempt(parse_move(button.value)),
                "discard": lambda _: self._discard(table.selection.card),
                "knock": self._knock,
                "choose-melds": self._choose_melds,
                "next-hand": self._next_hand,
                "take-back": self._take_back,
                "arrange": self._arrange,
                "nudge": self._nudge,
                "drawer": self._open_drawer,
            }
        )
        table.shell.browser.listen(table.dom.by_id("drawer"), "click", self._on_drawer_click)

    @property
    def may_discard_by_touch(self) -> bool:
        turn = self._sessions.current is not None and self._sessions.current.phase == "discard"
        return turn and not self._shell.preferences.current.button_only

    def tap(self, card: Card, second: bool) -> None:
        """Selects the card, or discards it if this is a deliberate `second` tap on it."""
        if second and card == self._table.selection.card and self.may_discard_by_touch:
            self._discard(card)
        else:
            self.select(card)
            if self._sessions.current:
                self._sessions.current.tapped(card)

    def select(self, card: Card) -> None:
        session, view = self._sessions.current, self._table.view
        if not session or not view:
            return
        self._table.select(card)
        if session.phase == "discard" and self._checked(_throw(view, card)):
            left = least_deadwood(view.cards ^ 1 << card)
            self._shell.notices.announce(tr("Leaves {points} deadwood.", points=left))

    def move_card(self, card: Card, index: int) -> None:
        """Moves a card to this place in the player's order. Call the table's `rearrange` next."""
        if view := self._table.view:
            before = self._table.hand.drawn.order
            order = [other for other in before if other != card]
            order.insert(max(0, index), card)
            if tuple(order) != before:
                self._table.set_order(OwnOrder(view.dealt, tuple(order), shown=True))
                where = phrase("{card}, place {place} of {places}.")
                self._shell.notices.announce(
                    tr(where, card=spoken(card), place=order.index(card) + 1, places=len(order))
                )

    def _refuse(self, shown: str, heard: str = "") -> None:
        self._table.select(self._table.selection.card, refusal=shown)
        self._shell.notices.announce(heard or shown)

    def _checked(self, move: Move) -> Move | None:
        """The move with its melds stated, or None after saying why it cannot be made."""
        session, view = self._sessions.current, self._table.view
        if not session or not view or session.watching:
            return None
        if session.phase == "waiting":
            self._refuse(session.busy or tr("Wait for {name} to move.", name=session.opponent))
        elif session.phase == "discard" and move in (Move("discard"), Move("knock")):
            self._refuse(tr("Select a card first."))
        else:
            try:
                return view.check(move)
            except IllegalMove as error:
                self._refuse(sentence(error, label), sentence(error, spoken))
        return None

    def _attempt(self, move: Move) -> None:
        if (checked := self._checked(move)) and self._sessions.current:
            self._sessions.current.play(checked)

    def _activate(self, button: Element) -> None:
        card, table = card_of(button), self._table
        meaning = table.gestures.activate(
            card, card == table.selection.card, self._shell.browser.now()
        )
        self.tap(card, meaning == "discard")

    def _discard(self, card: Card) -> None:
        view = self._table.view
        if not view or not self._checked(_throw(view, card)):
            return
        if view.table.must_knock or least_deadwood(view.cards ^ 1 << card):
            self._attempt(_throw(view, card))
        else:
            self._shell.tasks.spawn(self._gin_or_discard(view, card))

    async def _gin_or_discard(self, view: HandView, card: Card) -> None:
        fill(self._shell.dom.by_id("missed-gin"), card=label(card))
        answer = await self._shell.dialogs.answer("missed-gin")
        if answer and view == self._table.view:
            self._attempt(Move("knock" if answer == "knock" else "discard", card))

    def _knock(self, _: Element) -> None:
        if view := self._table.view:
            self._attempt(Move("knock", knock_card(view, self._table.selection.card)))

    async def _choose_melds(self, _: Element) -> None:
        view, dom = self._table.view, self._shell.dom
        if not view:
            return
        card = knock_card(view, self._table.selection.card)
        ways, buttons = ways_to_knock(view, card), []
        for index, melds in enumerate(ways):
            shown = Shown(melds, view.cards ^ 1 << card ^ melded(melds))
            buttons.append(fill(dom.clone("way"), deadwood=shown.deadwood))
            buttons[-1].value = str(index)
            self._table.faces.spread(find(buttons[-1], ".spread"), fans_of(shown))
        fill(dom.by_id("ways"), card=label(card))
        dom.by_id("way-list").replaceChildren(*buttons)
        chosen = await self._shell.dialogs.answer("ways")
        if chosen and view == self._table.view:
            self._attempt(Move("knock", card, ways[int(chosen)]))

    def _next_hand(self, _: Element) -> None:
        session = self._sessions.current
        if session and session.phase == "hand-over" and not session.watching:
            session.next_hand()

    async def _take_back(self, _: Element) -> None:
        session, dialogs = self._sessions.current, self._shell.dialogs
        if not session or not _move_to_undo(session):
            return
        if "result" in session.offers and not metas.help_used(session.meta):
            text = tr("This match will then be marked “with help” in your statistics.")
            if not await dialogs.ask(tr("Take back your move?"), text, tr("Take it back")):
                return
        # The opponent may have moved during the question.
        if session is self._sessions.current and (event := _move_to_undo(session)):
            dialogs.close("drawer")
            session.take_back()
            self._table.tell_undone(event)

    def _arrange(self, _: Element) -> None:
        if self._table.view:
            modes = CHOICES["arrange"]
            mode = modes[(modes.index(self._table.arrangement) + 1) % len(modes)]
            self._table.arrange_by(mode)
            self._shell.notices.announce(tr(_ARRANGED[mode]))

    def _nudge(self, button: Element) -> None:
        card = self._table.selection.card
        if card != UNKNOWN:
            self.move_card(card, self._table.hand.drawn.order.index(card) + int(button.value))
            self._table.rearrange()

    def _open_drawer(self, _: Element) -> None:
        """Opens the side rail's contents in a dialog, as a narrow table has no room for them."""
        drawing, rail = self._table.drawing, self._table.dom.by_id("rail")
        self._shell.dom.by_id("drawer").append(drawing.side)
        self._shell.dialogs.open("drawer", on_close=lambda _: rail.append(drawing.side))

    def _on_drawer_click(self, event: Event) -> None:
        # Only the backdrop is the drawer itself: its contents fill it.
        if event.target.id == "drawer" and event.detail == 1:
            self._shell.dialogs.close("drawer")
