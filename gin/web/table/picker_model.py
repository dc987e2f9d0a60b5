"""Cards that a player puts into named groups, by typing or by tapping.

A group is kept as its text, so that what cannot be read stays where it was typed.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gin.engine.cards import NO_CARDS, Card, Cards, label
from gin.engine.errors import GinError
from gin.engine.spelling import LONGEST
from gin.text import tr
from gin.text.errors import sentence
from gin.text.typed import typed_cards


class PickerGroup(NamedTuple):
    name: str  # as the player reads it
    look: Literal["mine", "pile", "theirs"]  # its colour and sign


class Problem(NamedTuple):
    text: str
    groups: tuple[int, ...] = ()  # where it is
    cards: Cards = NO_CARDS


class CardBox(NamedTuple):
    """A group's text, as far as it can be read."""

    text: str = ""
    cards: tuple[Card, ...] = ()  # in the order written
    unread: tuple[str, ...] = ()  # the other words
    error: str = ""


def read(text: str) -> CardBox:
    try:
        return CardBox(text, tuple(typed_cards(text)))
    except GinError as error:
        why = sentence(error)
    if len(text) > LONGEST:
        return CardBox(text, (), (text,), why)
    cards, unread = [], []
    for word in text.replace(",", " ").split():
        try:
            cards += typed_cards(word)
        except GinError:
            unread.append(word)
    return CardBox(text, tuple(cards), tuple(unread), why)


def written(cards: Sequence[Card], unread: Sequence[str] = ()) -> str:
    # The comma keeps a stray rank or suit from joining a card.
    return ", ".join(filter(None, [" ".join(map(label, cards)), " ".join(unread)]))


def tapped(boxes: Sequence[CardBox], group: int, card: Card) -> list[CardBox]:
    """Returns the boxes after a tap: the card leaves the group, or moves into it from any other."""
    joins, after = card not in boxes[group].cards, list(boxes)
    for index, box in enumerate(boxes):
        cards = list(box.cards)
        if index == group and joins:
            cards.append(card)
        elif index == group:
            del cards[-1 - cards[::-1].index(card)]
        elif joins:
            cards = [other for other in cards if other != card]
        if tuple(cards) != box.cards:
            after[index] = read(written(cards, box.unread))
    return after


def problems(groups: Sequence[PickerGroup], boxes: Sequence[CardBox]) -> list[Problem]:
    found = [
        Problem(tr("{group}: {problem}", group=groups[index].name, problem=box.error), (index,))
        for index, box in enumerate(boxes)
        if box.error
    ]
    places: dict[Card, list[int]] = {}
    for index, box in enumerate(boxes):
        for card in box.cards:
            places.setdefault(card, []).append(index)
    for card, where in places.items():
        if len(where) > 1:
            facts = {"card": label(card), "one": groups[where[0]].name}
            if where[0] == where[-1]:
                text = tr("{card} is in “{one}” twice.", **facts)
            else:
                other = groups[where[-1]].name
                text = tr("{card} is in both “{one}” and “{other}”.", other=other, **facts)
            found.append(Problem(text, tuple(where), 1 << card))
    return found
