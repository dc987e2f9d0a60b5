"""Draws the session, and works out from the change what to animate, sound and announce."""

from collections.abc import Callable
from contextlib import suppress

from js import ResizeObserver, document, navigator
from pyodide.ffi import JsException, create_proxy

from gin.engine.cards import NAMES, UNKNOWN, spoken
from gin.engine.melds import least_deadwood
from gin.engine.view import Event, HandView
from gin.web import app, dialogs, dom, notices, preferences, sound
from gin.web.session import Session
from gin.web.table import faces, felt, hand, motion, sheet, showdown, words
from gin.web.table.motion import Box, Trip

_PRELOAD_SECONDS = 0.5
_FOCUS = {"offer": "discard-pile", "draw": "stock", "hand-over": "next-hand", "match-over": "final"}
_shown_phase = ""


def current_view() -> HandView | None:
    """The player's view of the hand in play, if there is one."""
    session = app.session
    if not session or not session.match.hands or session.match.over or session.match.hand.finished:
        return None
    return HandView.of(session.match.hand, session.seat)


def render(change: app.Change) -> None:
    global _shown_phase
    session, before = change
    match, view = session.match, current_view()
    same_hand = before is not None and len(before.hands) == len(match.hands)
    seen = len(before.hand.moves) if before and same_hand and before.hands else 0
    places = motion.snapshot() if same_hand else {}
    if before is None:
        hand.clear()
        hand.load_own_order()
        dom.later(_PRELOAD_SECONDS, faces.preload)
    if before is not match:
        hand.selected = UNKNOWN
    if view and (before is None or before.standing != match.standing):
        sheet.render_sheet(session)
    sheet.render_bar(session)
    dom.show("play-area", view)
    dom.show("showdown", not view)
    if view:
        felt.render(session, view)
        events = view.events()[seen:] if same_hand else []
        dealt = not same_hand and not view.moves
        if same_hand or dealt:
            motion.travel(_deal() if dealt else _moves(places, view, events))
        if not session.watching:  # whoever leads the way does the talking
            _tell(session, view, events, not same_hand)
    else:
        felt.clear()
        heard = showdown.render(session)
        sheet.render_sheet(session)  # last, since its scrolling forces a layout
        if change.hand_ended:
            motion.travel(_reveal(places, session))
            sound.play("win" if match.hand.result.winner == session.seat else "knock")
        if change.hand_ended or change.match_ended or before is None:
            notices.announce(heard)
    if session.phase != _shown_phase or before is None:
        _move_focus(session.phase, view)
    _shown_phase = session.phase


def rearrange() -> None:
    """Draws the same position again, after a change of order, size or settings."""
    if app.session and (view := current_view()):
        places = motion.snapshot()
        hand.measure()
        felt.render(app.session, view)
        motion.travel(lambda key: Trip(places.get(key)))


def _stock() -> Box:
    return motion.box_of(dom.by_id("stock").firstElementChild)


def _deal() -> Callable[[str], Trip]:
    stock = _stock()
    turns = {NAMES[card]: index for index, card in enumerate(hand.order)}
    turns |= {f"back-{index}": index for index in range(10)}
    return lambda key: Trip(stock, 0.15 * turns.get(key, 11), waits_unseen=True)


def _moves(places: dict[str, Box], view: HandView, events: list[Event]) -> Callable[[str], Trip]:
    """A card that was not in sight comes from the stock or from the opponent's hand."""
    backs = [box for key, box in places.items() if key.startswith("back")]
    origins: dict[str, Box] = {}
    for seat, kind, card in events:
        if kind == "draw":
            origins[NAMES[card] if seat == view.seat else f"back-{len(backs)}"] = _stock()
        elif kind == "discard" and backs:
            origins[NAMES[card]] = backs[-1]
    return lambda key: Trip(places.get(key) or origins.get(key))


def _reveal(places: dict[str, Box], session: Session) -> Callable[[str], Trip]:
    """The hands go down, the hidden one turning over; then the layoffs cross one by one."""
    result = session.match.hand.result
    laid = [NAMES[card] for card, _ in result.layoffs]
    hidden = places.get("back-5")
    defender = "shown-theirs" if result.knocker == session.seat else "shown-mine"
    middle = motion.box_of(dom.by_id(defender).querySelector(".spread"))
    first = document.querySelector("#hands-shown .face")
    start = middle._replace(width=motion.box_of(first).width) if first else None

    def plan(key: str) -> Trip:
        if key in laid:
            return Trip(start, 2.5 + 1.5 * laid.index(key))
        return Trip(places[key]) if key in places else Trip(hidden, 0.3, turns_over=True)

    return plan


def _tell(session: Session, view: HandView, events: list[Event], new_hand: bool) -> None:
    heard = []
    if new_hand:
        cards = ", ".join(spoken(card) for card in hand.order)
        heard.append(f"Hand {len(session.match.hands)}. {words.terms(session.match)}.")
        heard.append(f"You hold: {cards}. Deadwood {least_deadwood(view.cards)}.")
        if not view.moves:
            sound.play("deal")
    for event in events:
        who = "You" if event.seat == view.seat else session.opponent
        heard.append(f"{who} {words.deed(event, spoken)}.")
        if event.seat == view.seat and event.kind == "discard":
            heard.append(f"Deadwood {least_deadwood(view.cards)}.")
    if events:
        sound.play("discard" if events[-1].kind == "discard" else "draw")
    if session.phase != "waiting" and (heard or _shown_phase == "waiting"):
        heard.append(words.prompt(view, session.opponent, spoken))
    if heard:
        notices.announce(" ".join(heard))


def _move_focus(phase: str, view: HandView | None) -> None:
    """To where the next move is made, unless the player is busy elsewhere."""
    focused = document.activeElement
    elsewhere = focused and focused.closest("#rail, #panel, #messages") and dom.visible(focused)
    if not document.hasFocus() or dialogs.any_open() or elsewhere:
        return
    if view and phase == "discard":
        target = hand.button(hand.just_drawn(view))
    else:
        target = dom.by_id(_FOCUS.get(phase, "table"))
    if target:
        target.focus(preventScroll=True)


def _restyle() -> None:
    if app.session:
        if current_view():
            rearrange()
        else:
            showdown.render(app.session)
        faces.preload()


def _resized(*_: object) -> None:
    if (view := current_view()) and hand.measure():
        hand.render(view)


def start() -> None:
    app.observers.append(render)
    app.menu_observers.append(felt.clear)
    preferences.observers.append(_restyle)
    with suppress(AttributeError, JsException):  # where there are no service workers
        dom.listen(navigator.serviceWorker, "controllerchange", lambda _: faces.preload_again())
    ResizeObserver.new(create_proxy(_resized)).observe(dom.by_id("hand"))
