"""Chooses which melds master shows in a knock."""

from collections.abc import Sequence

from gin.bots.master.memory import CERTAIN
from gin.engine.cards import VALUES, Card, Cards, each
from gin.engine.melds import Melds, arrangements, extensions, melded, points_of


def choose_melds(hand: Cards, limit: int, loose: Sequence[int]) -> Melds:
    """The melds with the least deadwood plus expected layoffs. `loose` is as in `Memory`."""

    def cost(melds: Melds) -> tuple[int, int]:
        deadwood = points_of(hand ^ melded(melds))
        if not deadwood:
            return 0, 0  # nothing may be laid off against gin
        odds: dict[Card, int] = {}
        for meld in melds:
            for card in each(extensions(meld) & ~hand):
                odds[card] = loose[card]
                for beyond in each(extensions(meld | 1 << card) & ~extensions(meld) & ~hand):
                    odds.setdefault(beyond, loose[card] * loose[beyond] // CERTAIN)
        return deadwood * CERTAIN + sum(VALUES[card] * odds[card] for card in odds), deadwood

    return min((m for m in arrangements(hand) if points_of(hand ^ melded(m)) <= limit), key=cost)
