"""The guided first hand: three short deals, one for each way in which a hand is won."""

from typing import NamedTuple

from gin.engine.cards import DECK, each, mask_of, parse_card
from gin.engine.hand import Deck
from gin.engine.match import Match
from gin.engine.moves import parse_move

SEAT = 0


class Step(NamedTuple):
    topic: str
    text: str
    # A move, "tap CARD", "read" (the pane's own button) or "deal" (the table's Next hand).
    task: str = "read"
    nudge: str = ""  # said when something else is tried
    replies: tuple[str, ...] = ()  # the teacher's moves, once the task is done
    open_cards: bool = False  # the teacher's cards are face up
    pointed: bool = False  # the move is starred at once, and not only after a slip


# The player's cards, the teacher's, and then the upcard and the top of the stock.
_DEALS = (
    ("9S TS JS 8C 8D 4H 5H KD 6C AC", "2C 2D 2H 3S 4S 5S 7H 4D TD QH", "8H 9D 6H"),
    ("3C 3D 3H 9S TS JS 8D AH 2S KC", "5D 6D 7D QC QD QH 4C 5C 7S KH", "JD TH 8S 6C"),
    ("AS 2S 3S 7C 7D 7H 9H TH JH KD", "4C 4D 4H 9C TC JC 2D 5S 6D 8S", "QH"),
)

STEPS = (
    Step(
        "Runs",
        "Your aim is to group your ten cards into melds. You have one already: 9♠ 10♠ J♠ is "
        "a run, three or more in a row in one suit.",
    ),
    Step(
        "Sets",
        "The other kind of meld is a set: three or four of a rank. You hold two eights, and "
        "the 8♥ lies face up. Take it.",
        "take",
        "Take the 8♥ from the pile: it makes a set with your two eights.",
        pointed=True,
    ),
    Step(
        "Deadwood",
        "Cards outside melds are deadwood, and count against you: aces 1, pictures 10, the "
        "rest their number. Select your costliest one.",
        "tap KD",
        "Look among the cards with no gold line beneath them. A picture card counts 10.",
    ),
    Step(
        "Discard",
        "Yes, the K♦ counts 10. Each turn ends with throwing one card on the pile. With the "
        "K♦ selected, press Discard.",
        "discard KD",
        "That card is worth keeping. Select the K♦, then press Discard.",
        ("draw", "discard QH"),
        pointed=True,
    ),
    Step(
        "Draw",
        "Each turn starts with one new card. The Q♥ on the pile is no use to you, so draw "
        "from the face-down stock instead.",
        "draw",
        "The Q♥ fits none of your cards. Draw from the stock, the face-down pile.",
        pointed=True,
    ),
    Step(
        "Knock",
        "The 6♥ makes another run! With deadwood of 10 or less you may knock, which ends the "
        "hand. Select the 6♣ to throw away, and press Knock.",
        "knock 6C",
        "Select the 6♣, which leaves only the ace, and press Knock rather than Discard.",
        pointed=True,
    ),
    Step(
        "Scoring",
        "The lower deadwood scores the difference. I added my 7♥ to your run, so it did not "
        "count: you can try that next. Press Next hand.",
        "deal",
        replies=("pass",),
    ),
    Step(
        "The first card",
        "The first face-up card is offered to each of us in turn. I did not want the J♦, and "
        "it makes no meld for you. Press Pass.",
        "pass",
        "The J♦ would only add 10 to your deadwood. Press Pass.",
        ("draw", "discard KH"),
        pointed=True,
    ),
    Step(
        "Your turn",
        "Now choose for yourself. Does the K♥ make a meld with your cards? If so, take it. If "
        "not, draw from the stock.",
        "draw",
        "Two kings are not yet a set: it takes three. Draw from the stock.",
    ),
    Step(
        "Your turn",
        "The 8♠ makes your run longer. Now discard the card that costs you most.",
        "discard KC",
        "Which card outside your melds counts most? Select the K♣, then press Discard.",
        ("draw",),
    ),
    Step(
        "Layoff",
        "I am about to knock, so here are my cards. You may lay off deadwood that fits my "
        "melds. Select your card that fits one.",
        "tap 8D",
        "Look at my run, 5♦ 6♦ 7♦. Which of your cards would come next?",
        ("knock TH",),
        open_cards=True,
    ),
    Step(
        "Undercut",
        "Laying off the 8♦ left you 3 against my 7. Doing as well as the knocker is an "
        "undercut: you score, with a bonus. Press Next hand.",
        "deal",
        replies=("pass",),
    ),
    Step(
        "One card short",
        "You have three melds and one loose card. Can the face-up card help? Take it or pass.",
        "take",
        "Look again: the Q♥ carries on your run of hearts. Take it.",
    ),
    Step(
        "Gin",
        "Throw away the K♦ and you have no deadwood at all. That is gin: it earns a bonus "
        "and cannot be undercut. Select the K♦ and press Gin.",
        "knock KD",
        "Select the K♦, your only loose card, and press Gin.",
        pointed=True,
    ),
    Step(
        "Well played",
        "That is the whole game: hands go on until someone has 100 points. In a match, Hint "
        "suggests a move, and Review goes over each hand.",
    ),
)


def deal_next(match: Match) -> Match:
    mine, teachers, top = _DEALS[len(match.hands)]
    dealer = 1 - SEAT if match.next_dealer is None else match.next_dealer
    first, second = (teachers, mine) if dealer == SEAT else (mine, teachers)
    cards = [parse_card(name) for name in f"{first} {second} {top}".split()]
    deck: Deck = (*cards, *each(DECK ^ mask_of(cards)))
    return match.deal(dealer, deck)


def after_task(match: Match, step: Step) -> Match:
    """The match once the player has done what the step asks."""
    if step.task == "deal":
        return deal_next(match)
    if step.task == "read" or step.task.startswith("tap"):
        return match
    return match.play(parse_move(step.task))
