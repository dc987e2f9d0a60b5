"""The card table. It draws, animates and announces each change of the current session."""

from collections.abc import Callable

from gin.engine.cards import UNKNOWN, Card
from gin.engine.view import HandView, MoveEvent
from gin.store.declarations import memo
from gin.text.cards import spoken
from gin.web.play.session import PagePhase, Session
from gin.web.play.session_manager import Change, SessionManager
from gin.web.shell.dom import visible
from gin.web.shell.shell import Shell
from gin.web.shell.sound import SoundName
from gin.web.table import speech, words
from gin.web.table.arrange import OwnOrder
from gin.web.table.drawing import Drawing
from gin.web.table.faces import Faces
from gin.web.table.gestures import Gestures
from gin.web.table.model import present
from gin.web.table.motion import Motion
from gin.web.table.play_model import Selection

_PRELOAD_SECONDS = 0.5
_LAST_MOVE_SECONDS = 0.6  # for the card to land, and be seen, before the hands go down
_FOCUS = {"offer": "discard-pile", "draw": "stock", "hand-over": "next-hand", "match-over": "final"}
_SOUNDS: dict[str, SoundName] = {"discard": "discard", "knock": "knock", "big-gin": "knock"}


class CardTable:
    def __init__(
        self, shell: Shell, sessions: SessionManager, on_phase: Callable[[PagePhase], object]
    ) -> None:
        self.shell, self.sessions, self.dom = shell, sessions, shell.dom
        self.root = root = self.dom.by_id("table")
        self.faces, self.gestures = Faces(shell), Gestures()
        self.drawing = Drawing(root, self.dom, self.faces)
        self.hand = self.drawing.hand
        self.selection = Selection()
        self._motion = Motion(shell, root, self.dom.by_id("play-area"))
        self._on_phase = on_phase
        self._last_move: Change | None = None  # of a hand, while it is shown ahead of the result
        self._style = shell.preferences.current.faces
        sessions.observers.append(self._follow)
        sessions.clear_observers.append(self._clear)
        shell.preferences.observers.append(self._restyle)
        shell.browser.on_resize(self.hand.box, self._resized)
        sheet = self.drawing.sheet
        shell.browser.listen(sheet.box, "scroll", lambda _: sheet.show_signs())
        shell.browser.on_resize(sheet.box, sheet.show_latest)  # the drawer gives it a size
        shell.browser.on_new_worker(self.faces.preload_again)

    @property
    def view(self) -> HandView | None:
        return self.sessions.current.view if self.sessions.current else None

    @property
    def arrangement(self) -> str:
        """How the cards on the table are arranged, or else how the next hand's will be."""
        setting, view = self.shell.preferences.current.arrange, self.view
        return self.selection.order.mode(view.dealt, setting) if view else setting

    def select(self, card: Card, refusal: str = "") -> None:
        self.selection = self.selection._replace(card=card, refusal=refusal)
        self._draw()

    def tell_undone(self, event: MoveEvent) -> None:
        """Shows and announces the move that was just taken back, and whose turn it is."""
        if (session := self.sessions.current) and (view := session.view):
            self.selection = self.selection._replace(undone=words.undone(event))
            self._draw()
            turn = words.prompt(view, session.opponent, spoken)
            self.shell.notices.announce(f"{words.undone(event, spoken)} {turn}")

    def set_order(self, order: OwnOrder) -> None:
        self.selection = self.selection._replace(order=order)
        if self.sessions.current:
            self.shell.store.open(memo(self.sessions.current.order_key)).save(str(order))

    def arrange_by(self, mode: str) -> None:
        """Changes the setting, which then counts for the hand on the table too."""
        if view := self.view:
            # With no order of their own yet, the player starts from the one that they see.
            start = self.hand.drawn.order if mode == "free" else ()
            self.set_order(OwnOrder(view.dealt, self.selection.order.of(view.dealt) or start))
        self.shell.preferences.update(arrange=mode)

    def rearrange(self, dropped: Card = UNKNOWN) -> None:
        """Draws the same position again, after a change of order, size or settings."""
        places = self._motion.snapshot()
        self.hand.let_go(dropped)
        self._draw()
        self._resized()
        if view := self.view:
            self._motion.move(places, view.seat)

    def show_result(self) -> None:
        """Shows a hand's result now, if the table is still pausing on its last move."""
        change, self._last_move = self._last_move, None
        if change:
            self._show_result(change, [])

    def _time_up(self, change: Change) -> None:
        if self._last_move is change:
            self.show_result()

    def _draw(self) -> None:
        if not (session := self.sessions.current):
            return
        before = self._last_move.before if self._last_move else None
        model = present(session, self.selection, self.shell.preferences.current, before)
        if not self.drawing.model or model.phase != self.drawing.model.phase:
            self._on_phase(model.phase)
        self.drawing.draw(model)
        if model.play and (order := model.play.free_order) and order != self.selection.order:
            self.set_order(order)

    def _stored_order(self, session: Session) -> OwnOrder:
        """Reads the player's order of this hand. The last two keys hold older stored orders."""
        keys, view = (session.order_key, "order", f"order-{session.seat}"), session.view
        orders = (OwnOrder.read(self.shell.store.peek(key)) for key in keys)
        return next((order for order in orders if view and order.dealt == view.dealt), OwnOrder())

    def _clear(self) -> None:
        self._last_move = None
        self.drawing.forget()

    def _follow(self, change: Change) -> None:
        session, before = change
        if self._last_move and before == session.match:  # nothing new has happened since
            self.show_result()
            return
        if before is None:
            self._clear()
            self.selection = Selection(order=self._stored_order(session))
            self.shell.browser.later(_PRELOAD_SECONDS, self.faces.preload)
        elif before is not session.match:
            self.selection = Selection(order=self.selection.order)
            self.gestures.forget()
        else:
            self.selection = self.selection._replace(refusal="")
        if change.match_ended:
            self.shell.store.open(memo(session.order_key)).erase()
        pause = _LAST_MOVE_SECONDS * self.shell.preferences.pace if change.hand_ended else 0
        self._last_move = change if pause else None
        if pause:
            self._show_play(change, HandView.of(session.match.hand, session.seat))
            self.shell.browser.later(pause, lambda: self._time_up(change))
        elif view := session.view:
            self._show_play(change, view)
        elif change.hand_ended:
            view = HandView.of(session.match.hand, session.seat)
            self._show_result(change, speech.moves(view, _events(change, view), session.opponent))
        else:
            self._show_result(change, [])

    def _show_play(self, change: Change, view: HandView) -> None:
        session, before = change
        motion, was = self._motion, self.drawing.model
        same_hand = before is not None and len(before.hands) == len(session.match.hands)
        events = _events(change, view) if same_hand else []
        places = motion.snapshot() if same_hand else {}
        refocus = not self._last_move and (not was or was.phase != session.phase)
        # Hiding or removing what has the focus forces a layout, and so does moving the focus once
        # cards are under way. At these two moments the move costs none of its own.
        if refocus and was and session.phase == "waiting":
            refocus = False
            self._move_focus("waiting", view)
        self._draw()
        if refocus:
            self._move_focus(session.phase, view)
        if same_hand:
            motion.move(places, view.seat, events)
        elif not view.moves:
            motion.deal(self.hand.drawn.order)
        undone = before and same_hand and len(before.hand.moves) > len(view.moves)
        if not session.watching and not undone:  # a pane, or take-back, makes its own announcement
            waited = bool(was and was.phase == "waiting")
            self._announce(session, view, events, new_hand=not same_hand, waited=waited)

    def _announce(
        self,
        session: Session,
        view: HandView,
        events: list[MoveEvent],
        new_hand: bool,
        waited: bool,
    ) -> None:
        """Plays the sound of a deal or a move, and describes it to a screen reader."""
        order = self.hand.drawn.order
        heard = speech.opening(session.match, view, order, session.opponent) if new_hand else []
        if events:
            self.shell.sound.play(_SOUNDS.get(events[-1].kind, "draw"))
        elif new_hand and not view.moves:
            self.shell.sound.play("deal")
        heard += speech.moves(view, events, session.opponent)
        if session.phase != "waiting" and (heard or waited):
            heard.append(words.prompt(view, session.opponent, spoken))
        if heard:
            self.shell.notices.announce(" ".join(heard))

    def _show_result(self, change: Change, heard: list[str]) -> None:
        session, motion, was = change.session, self._motion, self.drawing.model
        places = motion.snapshot() if change.hand_ended else {}
        self._draw()
        if change.before != session.match:
            ended = (change.hand_ended or change.match_ended) and not session.watching
            self.drawing.animate_result(ended and bool(self.shell.preferences.motion))
        if change.hand_ended:
            result = session.match.hand.result
            motion.reveal(places, session.seat, result)
            if result.winner == session.seat:
                self.shell.sound.play("win")
        if change.hand_ended or change.match_ended or change.before is None:
            told = speech.result(session.match, session.seat, session.opponent)
            heard += session.adapt_announcement(told)
            heard += [session.remark] if session.match.over and session.remark else []
            self.shell.notices.announce(" ".join(heard))
        elif was and was.final and session.remark not in ("", was.final.remark):
            self.shell.notices.announce(session.remark)  # the history has been read since
        if not was or was.phase != session.phase:
            self._move_focus(session.phase, None)

    def _move_focus(self, phase: PagePhase, view: HandView | None) -> None:
        """Moves the focus to where the next move is made, unless the player is busy elsewhere."""
        document = self.dom.document
        if self.shell.dialogs.any_open or not document.hasFocus() or self._busy_elsewhere():
            return
        if view and phase == "discard":
            target = self.hand.buttons[self.hand.drawn.tab_stop]
        else:
            target = self.dom.by_id(_FOCUS[phase]) if phase in _FOCUS else self.root
        target.focus(preventScroll=True)

    def _busy_elsewhere(self) -> bool:
        focused = self.dom.document.activeElement
        return bool(focused and focused.closest("#rail, #panel, #messages") and visible(focused))

    def _restyle(self) -> None:
        if self._style != self.shell.preferences.current.faces:
            self._style = self.shell.preferences.current.faces
            self.drawing.forget()
        if self.sessions.current:
            self.rearrange()
            self.faces.preload()

    def _resized(self) -> None:
        if self.hand.buttons and self.hand.measure():
            self.hand.draw(self.hand.drawn, resized=True)


def _events(change: Change, view: HandView) -> list[MoveEvent]:
    return view.events()[len(change.before.hand.moves) :] if change.before else []
