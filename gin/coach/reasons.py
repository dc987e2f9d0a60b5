"""Why a move is good, in facts that the player could have counted. Nothing here is a guess."""

from collections.abc import Iterator
from itertools import combinations, islice

from gin.coach.wording import counted, labels, listed
from gin.engine.cards import (
    DECK,
    RANK_WORDS,
    VALUES,
    Card,
    Cards,
    each,
    label,
    mask_of,
    rank_of,
)
from gin.engine.melds import ACES, best_melds, is_set, least_deadwood, meldable, melded, points_of
from gin.engine.moves import Move
from gin.engine.table import DEAD_STOCK
from gin.engine.view import HandView, View

_NEAR_TARGET = 25
_MOST_NAMED = 3  # a longer list of cards is only counted


def reasons(view: View, move: Move) -> list[str]:
    """One or two sentences."""
    if move.kind == "take":
        facts = _taking(view.hand)
    elif move.kind in ("draw", "pass"):
        facts = _declining(view.hand, move)
    elif move.kind == "discard":
        facts = _discarding(view.hand, move.card)
    else:
        facts = _knocking(view, move)
    return list(islice(facts, 2))


def _melds(card: Card, cards: Cards) -> bool:
    """Whether the card is in some meld with these."""
    return bool(meldable(cards | 1 << card) >> card & 1)


def _completing(cards: Cards, among: Cards) -> Cards:
    return mask_of(card for card in each(among) if _melds(card, cards))


def _after_taking(cards: Cards, card: Card) -> int:
    return min(least_deadwood(cards ^ 1 << other | 1 << card) for other in each(cards))


def _loose(cards: Cards) -> Cards:
    return cards ^ melded(best_melds(cards))


def _naming(cards: Cards) -> str:
    return f": {listed(cards)}" if cards.bit_count() <= _MOST_NAMED else ""


def _taking(hand: HandView) -> Iterator[str]:
    top, cards = hand.table.pile[-1], hand.cards
    meld = next((meld for meld in best_melds(cards | 1 << top) if meld >> top & 1), 0)
    if meld:
        kind = "set" if is_set(meld) else "run"
        yield f"The {label(top)} makes a {kind} with {labels(meld ^ 1 << top)}."
    else:
        yield from _best_pair(hand, [1 << top | 1 << card for card in each(_loose(cards))])
    now, then = least_deadwood(cards), _after_taking(cards, top)
    if then < now:
        ending = ", which is gin" if not then else ", enough to knock" * (then <= hand.table.limit)
        yield f"Your deadwood can drop from {now} to {then}{ending}."
    else:
        yield f"Taking it leaves the stock at {hand.table.stock} cards."


def _declining(hand: HandView, move: Move) -> Iterator[str]:
    top, cards = hand.table.pile[-1], hand.cards
    if not hand.table.may_take:
        yield f"You both passed the {label(top)}, so it cannot be taken now."
    elif _melds(top, cards):
        now, then = least_deadwood(cards), _after_taking(cards, top)
        yield f"Your deadwood is {now}, and with the {label(top)} it would be {then} at best."
    else:
        yield f"The {label(top)} makes no meld with your cards."
    if move.kind == "draw" and (outs := _completing(cards, hand.unseen).bit_count()):
        unseen = hand.unseen.bit_count()
        yield f"Of the {unseen} unseen cards, {counted(outs)} would meld with yours."


def _gin_cards(kept: Cards, unseen: Cards) -> Cards:
    return mask_of(card for card in each(unseen) if not _after_taking(kept, card))


def _knocking(view: View, move: Move) -> Iterator[str]:
    hand, rules = view.hand, view.rules
    if move.kind == "big-gin":
        yield f"All eleven cards are in melds, for a bonus of {rules.big_gin_bonus}."
        return
    kept = hand.cards ^ 1 << move.card
    left = points_of(kept ^ melded(move.melds or best_melds(kept)))
    if not left:
        yield f"Your other ten cards are all in melds, for a bonus of {rules.gin_bonus}."
        yield "Gin cannot be undercut, and nothing can be laid off on it."
        return
    turns = sum(e.kind == "discard" and e.seat != hand.seat for e in hand.events())
    yield f"You show {left} deadwood, and they have had {counted(turns, 'turn')} to cut theirs."
    need = rules.target - view.scores[view.seat]
    if hand.table.stock <= DEAD_STOCK:
        yield "A plain discard would cancel the hand."
    elif len(view.games) == 1 and need <= _NEAR_TARGET:
        yield f"You need only {counted(need, 'point')} to reach {rules.target}."
    else:
        outs = _gin_cards(kept, hand.unseen).bit_count()
        yield f"If you wait, {counted(outs, 'unseen card')} would give you gin next turn."


def _discarding(hand: HandView, card: Card) -> Iterator[str]:
    kept, table = hand.cards ^ 1 << card, hand.table
    left = least_deadwood(kept)
    if table.stock <= DEAD_STOCK:
        yield "The stock is down to two cards, so a discard cancels the hand."
    if 0 < left <= table.limit:
        if table.stock > DEAD_STOCK and (outs := _gin_cards(kept, hand.unseen)):
            waited = counted(outs.bit_count(), "unseen card")
            yield f"You could knock, but {waited} would give you gin{_naming(outs)}."
        elif most := left if table.rules.tie_undercuts else left - 1:
            yield f"You could knock, but they would undercut you with {most} deadwood or less."
    if table.stock > DEAD_STOCK:
        loose = _loose(kept)
        yield from islice(_why_this_card(hand, card), 1)
        yield from islice(_held_back(hand, card, loose), 1)
        yield from _best_pair(hand, [1 << a | 1 << b for a, b in combinations(each(loose), 2)])
        yield f"That leaves {left} deadwood."


def _why_this_card(hand: HandView, card: Card) -> Iterator[str]:
    name, kept = label(card), hand.cards ^ 1 << card
    possible = hand.unseen | hand.theirs
    if not _melds(card, possible):
        yield f"The {name} is safe: no cards that they could hold make a meld with it."
    seen = (ACES << rank_of(card) & DECK & ~possible).bit_count() - 1
    if seen >= 2:
        rank = RANK_WORDS[rank_of(card)].replace("six", "sixe")
        yield f"The {name} cannot give them a set: you have seen {counted(seen)} other {rank}s."
    if not any(_melds(card, kept | 1 << other) for other in each(hand.unseen)):
        yield f"The {name} counts {VALUES[card]}, and no single draw would meld it."
    loose = _loose(hand.cards)
    if loose >> card & 1 and VALUES[card] == max(VALUES[other] for other in each(loose)):
        yield f"None of your loose cards counts more than the {name}."
    thrown = mask_of(e.card for e in hand.events() if e.kind == "discard" and e.seat != hand.seat)
    for other in each(thrown & ACES << rank_of(card) & ~(1 << card)):
        yield f"They threw away the {label(other)}, of the same rank."


def _held_back(hand: HandView, card: Card, loose: Cards) -> Iterator[str]:
    """A card that looks like the natural discard, but goes with what the opponent took."""
    possible = hand.unseen | hand.theirs
    for other in each(loose):
        if VALUES[other] < VALUES[card] or other == hand.table.taken:
            continue
        for taken in each(hand.theirs):
            if _completing(1 << other | 1 << taken, possible & ~(1 << taken)):
                yield f"Your {label(other)} could meld with the {label(taken)} that they took."


def _best_pair(hand: HandView, pairs: list[Cards]) -> Iterator[str]:
    live = {pair: _completing(pair, hand.unseen) for pair in pairs}
    pair = max(live, key=lambda pair: (live[pair].bit_count(), -points_of(pair)), default=0)
    if pair and (outs := live[pair]):
        count = counted(outs.bit_count(), "live card")
        yield f"Keeping {labels(pair)} leaves {count}{_naming(outs)}."
