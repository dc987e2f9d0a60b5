"""The table during play, apart from the player's hand: the opponent, the piles and the buttons."""

from gin.engine.cards import RANKS, UNKNOWN, Card, each, mask_of, rank_of, spoken, suit_of
from gin.engine.melds import Melds, arrangements, least_deadwood, melded, points_of
from gin.engine.moves import BIG_GIN, Move
from gin.engine.view import HandView
from gin.web import dom, preferences
from gin.web.session import Session
from gin.web.table import faces, hand, words
from gin.web.table.arrange import arrange, in_order

_MODE_NAMES = {"melds": "By melds", "suit": "By suit", "rank": "By rank", "free": "My order"}


def knock_card(view: HandView) -> Card:
    """The discard that Knock would use: the selected card, or else the best one."""
    if hand.selected != UNKNOWN:
        return hand.selected
    free = [card for card in each(view.cards) if card != view.table.taken]
    return min(free, key=lambda card: least_deadwood(view.cards ^ 1 << card))


def ways_to_knock(view: HandView, card: Card) -> list[Melds]:
    kept = view.cards ^ 1 << card
    return [m for m in arrangements(kept) if points_of(kept ^ melded(m)) <= view.table.limit]


def render(session: Session, view: HandView) -> None:
    _opponent(session, view)
    _piles(session, view)
    _discards(view)
    dom.set_text("last-turn", words.last_turn(view, session.opponent))
    hand.render(view)
    render_controls(session, view)


def clear() -> None:
    """No hand is in play."""
    hand.clear()
    faces.show(dom.by_id("pile-cards"), ())
    for name in ("stock", "discard-pile", "knock", "discard"):
        dom.set_enabled(dom.by_id(name), False)


def _opponent(session: Session, view: HandView) -> None:
    table = view.table
    their_turn = table.turn != view.seat
    big_gin = table.phase == "over" and view.moves[-1].kind == "big-gin"
    count = 11 if their_turn and (table.phase == "discard" or big_gin) else 10
    if session.shows_opponent:
        groups = arrange(session.match.hand.held[1 - view.seat], "melds")
        face_up = tuple(card for group in groups for card in group.cards)
    elif preferences.current.show_taken:
        face_up = in_order(view.theirs)
    else:  # a card that was taken stays in sight until the discard
        face_up = (table.taken,) if their_turn and table.taken != UNKNOWN else ()
    row = dom.by_id("opponent-cards")
    faces.show(row, face_up, backs=count - len(face_up))
    known = f", with the {words.spoken_cards(mask_of(face_up))}" if face_up else ""
    row.setAttribute("aria-label", f"{session.opponent} holds {count} cards{known}")


def _piles(session: Session, view: HandView) -> None:
    table, phase = view.table, session.phase
    stock, pile = dom.by_id("stock"), dom.by_id("discard-pile")
    dom.set_enabled(stock, phase == "draw")
    dom.set_text("stock-count", table.stock)
    may_take = phase in ("offer", "draw") and table.may_take
    dom.set_enabled(pile, may_take)
    faces.show(dom.by_id("pile-cards"), table.pile[-2:])
    dom.set_text("pile-top", f": {spoken(table.pile[-1])}" if table.pile else ": empty")


def _discards(view: HandView) -> None:
    dom.show("discards", preferences.current.show_discards)
    if preferences.current.show_discards:
        pile = in_order(mask_of(view.table.pile))
        for suit, line in enumerate(dom.by_id("discards").querySelectorAll("dd")):
            ranks = " ".join(RANKS[rank_of(card)] for card in pile if suit_of(card) == suit)
            line.textContent = ranks.replace("T", "10")


def render_controls(session: Session, view: HandView) -> None:
    """All that depends on the selected card."""
    phase, card = session.phase, hand.selected
    legal = view.legal_moves() if phase == "discard" else []
    may_discard = Move("discard", card) in legal
    dom.set_text("deadwood", least_deadwood(view.cards ^ 1 << card if may_discard else view.cards))
    dom.set_text("deadwood-label", "Leaves" if may_discard else "Deadwood")
    knock = Move("knock", knock_card(view))
    may_knock = knock in legal
    gin = not least_deadwood(view.cards ^ 1 << knock.card) if may_knock else not view.table.limit
    dom.set_text("knock", "Gin" if gin else "Knock")
    dom.set_enabled(dom.by_id("knock"), may_knock)
    dom.set_enabled(dom.by_id("discard"), may_discard)
    dom.show("knock", phase != "offer")
    dom.show("discard", phase != "offer")
    dom.show("pass", phase == "offer")
    dom.show("take", phase == "offer")
    dom.show("big-gin", BIG_GIN in legal)
    choice = may_knock and BIG_GIN not in legal and len(ways_to_knock(view, knock.card)) > 1
    dom.show("choose-melds", choice)
    how = hand.mode(view)
    dom.set_text("arrange-mode", _MODE_NAMES[how])
    dom.show("nudges", how == "free" and card != UNKNOWN)
    say(session.busy or ("" if session.watching else words.prompt(view, session.opponent)))


def say(text: str, refusal: bool = False) -> None:
    dom.set_text("prompt", text)
    dom.by_id("prompt").classList.toggle("refusal", refusal)
