"""What the table shows while a hand is in play, worked out from the player's view."""

from typing import Literal, NamedTuple

from gin.engine.cards import RANKS, UNKNOWN, Card, Cards, each, mask_of, rank_of, suit_of
from gin.engine.melds import Melds, arrangements, is_set, least_deadwood, melded, points_of
from gin.engine.moves import BIG_GIN, Move
from gin.engine.view import HandView
from gin.profile.settings import Settings
from gin.text import phrase, tr, trn
from gin.text.cards import spoken, spoken_list
from gin.web.play.session import PagePhase, Session
from gin.web.table import words
from gin.web.table.arrange import OwnOrder, arrange, in_order

_ARRANGEMENTS = {
    "melds": phrase("By melds"),
    "suit": phrase("By suit"),
    "rank": phrase("By rank"),
    "free": phrase("My order"),
}
MeldKind = Literal["", "set", "run"]
_CARD_NAMES: dict[MeldKind, tuple[str, str]] = {
    "": ("{card}", phrase("{card}, just drawn")),
    "set": (phrase("{card}, in a set"), phrase("{card}, in a set, just drawn")),
    "run": (phrase("{card}, in a run"), phrase("{card}, in a run, just drawn")),
}


class Selection(NamedTuple):
    """The state of the table that is not in the match, such as the selected card."""

    card: Card = UNKNOWN
    refusal: str = ""  # why the player's last attempt was not allowed
    order: OwnOrder = OwnOrder()
    undone: str = ""  # says which move was just taken back


class Held(NamedTuple):
    """One card in the player's hand."""

    card: Card
    meld: MeldKind
    last: bool  # of its group
    drawn: bool

    @property
    def name(self) -> str:
        return tr(_CARD_NAMES[self.meld][self.drawn], card=spoken(self.card))


class HandModel(NamedTuple):
    cards: tuple[Held, ...] = ()
    apart: bool = False  # groups stand apart
    selected: Card = UNKNOWN
    tab_stop: Card = UNKNOWN  # one for the whole hand: the arrow keys move within it

    @property
    def order(self) -> tuple[Card, ...]:
        return tuple(held.card for held in self.cards)


class Opponent(NamedTuple):
    backs: int
    face_up: tuple[Card, ...]
    heard: str  # by a screen reader


class Play(NamedTuple):
    """The table during a hand."""

    hand: HandModel
    opponent: Opponent
    pile: tuple[Card, ...]  # its top two cards
    discards: tuple[str, ...]  # the ranks in the pile, by suit, if the player wants them shown
    refused: bool
    free_order: OwnOrder | None  # to be stored, if the player arranges the cards by hand
    # By element id:
    texts: dict[str, str]
    shown: dict[str, bool]
    enabled: dict[str, bool]


def knock_card(view: HandView, selected: Card) -> Card:
    """The discard that Knock would use: the selected card, or else the best one."""
    if selected != UNKNOWN:
        return selected
    free = [card for card in each(view.cards) if card != view.table.taken]
    return min(free, key=lambda card: least_deadwood(view.cards ^ 1 << card))


def ways_to_knock(view: HandView, card: Card) -> list[Melds]:
    kept = view.cards ^ 1 << card
    return [m for m in arrangements(kept) if points_of(kept ^ melded(m)) <= view.table.limit]


def just_drawn(view: HandView) -> Card:
    if not view.my_turn or view.table.phase != "discard" or not view.moves:
        return UNKNOWN
    return view.moves[-1].card if view.table.taken == UNKNOWN else view.table.taken


def play(session: Session, view: HandView, selection: Selection, settings: Settings) -> Play:
    phase, table, card = session.phase, view.table, selection.card
    mode = selection.order.mode(view.dealt, settings.arrange)
    legal = view.legal_moves() if phase == "discard" else []
    knock = Move("knock", knock_card(view, card) if legal else card)
    may_discard, may_knock = Move("discard", card) in legal, knock in legal
    leaves = may_discard or (may_knock and card != UNKNOWN)
    gin = not least_deadwood(view.cards ^ 1 << knock.card) if may_knock else not table.limit
    choice = may_knock and BIG_GIN not in legal and len(ways_to_knock(view, knock.card)) > 1
    prompt = "" if session.watching else words.prompt(view, session.opponent)
    hand, moved = _hand(view, selection, mode), selection.order.mode(view.dealt, "") == "free"
    return Play(
        hand,
        _opponent(session, view, settings),
        table.pile[-2:],
        _discards(mask_of(table.pile)) if settings.show_discards else (),
        bool(selection.refusal),
        OwnOrder(view.dealt, hand.order, moved) if mode == "free" else None,
        texts={
            "stock-count": str(table.stock),
            "pile-top": ": " + (spoken(table.pile[-1]) if table.pile else tr("empty")),
            "last-turn": selection.undone or words.last_turn(view, session.opponent),
            "prompt": selection.refusal or session.busy or prompt,
            "deadwood": str(least_deadwood(view.cards ^ 1 << card if leaves else view.cards)),
            "deadwood-label": tr("Leaves") if leaves else tr("Deadwood"),
            "arrange-mode": tr(_ARRANGEMENTS[mode]),
            "knock": tr("Gin") if gin else tr("Knock"),
        },
        shown={
            "take": phase == "offer",
            "pass": phase == "offer",
            "knock": phase != "offer",
            "discard": phase != "offer" and not (legal and table.must_knock),
            "big-gin": BIG_GIN in legal,
            "choose-melds": choice,
            "nudges": mode == "free" and card != UNKNOWN,
            "discards": settings.show_discards,
        },
        enabled=moves_enabled(phase, table.may_take, may_discard, may_knock),
    )


def moves_enabled(
    phase: PagePhase, may_take: bool = False, may_discard: bool = False, may_knock: bool = False
) -> dict[str, bool]:
    return {
        "stock": phase == "draw",
        "discard-pile": phase in ("offer", "draw") and may_take,
        "discard": may_discard,
        "knock": may_knock,
    }


def _hand(view: HandView, selection: Selection, mode: str) -> HandModel:
    drawn, cards = just_drawn(view), []
    for group in arrange(view.cards, mode, selection.order.of(view.dealt)):
        kind: MeldKind = "" if not group.meld else "set" if is_set(group.meld) else "run"
        cards += [Held(card, kind, card == group.cards[-1], card == drawn) for card in group.cards]
    stop = next(card for card in (selection.card, drawn, cards[0].card) if card != UNKNOWN)
    return HandModel(tuple(cards), mode == "melds", selection.card, stop)


def _opponent(session: Session, view: HandView, settings: Settings) -> Opponent:
    table, name = view.table, session.opponent
    their_turn = table.turn != view.seat
    big_gin = table.phase == "over" and view.moves[-1].kind == "big-gin"
    count = 11 if their_turn and (table.phase == "discard" or big_gin) else 10
    if session.shows_opponent:
        groups = arrange(session.match.hand.held[1 - view.seat], "melds")
        face_up = tuple(card for group in groups for card in group.cards)
    elif settings.show_taken:
        face_up = in_order(view.theirs)
    else:  # a card that was taken stays in sight until the discard
        face_up = (table.taken,) if their_turn and table.taken != UNKNOWN else ()
    if face_up:
        heard = trn(
            "{name} holds {count} card, with the {cards}",
            "{name} holds {count} cards, with the {cards}",
            count,
            name=name,
            cards=spoken_list(sorted(face_up)),
        )
    else:
        heard = trn("{name} holds {count} card", "{name} holds {count} cards", count, name=name)
    return Opponent(count - len(face_up), face_up, heard)


def _discards(pile: Cards) -> tuple[str, ...]:
    by_suit = ([RANKS[rank_of(c)] for c in each(pile) if suit_of(c) == suit] for suit in range(4))
    return tuple(" ".join(ranks).replace("T", "10") for ranks in by_suit)
