"""Each principle's name, and its rule as the course teaches it and the student plays it."""

from gin.coach.principle_codes import Principle
from gin.text import phrase, tr

# The name, the rule in a sentence, and what else it takes to play by it.
_WORDS: dict[Principle, tuple[str, str, str]] = {
    "take-to-meld": (
        phrase("Take to meld"),
        phrase(
            "Take the top discard when it puts more of your cards into melds, and otherwise draw."
        ),
        phrase(
            "A card that is merely low, or only makes a pair, is worth less than a draw from the "
            "stock."
        ),
    ),
    "keep-melds": (
        phrase("Keep your melds"),
        phrase("Never make a discard that raises your deadwood by breaking up a meld."),
        phrase("Even a meld’s spare fourth card should seldom go: it scores −4 as a discard."),
    ),
    "high-cards": (
        phrase("Shed high cards"),
        phrase("Of the cards that go with nothing, discard the highest."),
        phrase(
            "To compare discards, give each a score, starting with the deadwood that it sheds; "
            "the highest score goes."
        ),
    ),
    "knock-early": (
        phrase("Knock early"),
        phrase("Knock as soon as you can."),
        phrase("Every turn that you wait lets them shed deadwood or go out first."),
    ),
    "lowest-knock": (
        phrase("Go out with the least"),
        phrase("When you knock, discard the card that leaves the least deadwood."),
        phrase("If that leaves none, always go gin."),
    ),
    "partners": (
        phrase("Keep cards with partners"),
        phrase("Keep a card that is one draw from a set or a run."),
        phrase(
            "Take 3 off its score for each card that would meld it, or 4 if it is a seven or "
            "higher."
        ),
    ),
    "two-ways": (
        phrase("Cards that work two ways"),
        phrase("A card that could join either a set or a run is the last to go."),
        phrase("Count the cards that would meld it both ways, not just the better way."),
    ),
    "dead-draws": (
        phrase("Give up dead draws"),
        phrase("A card in the pile, or one that they took, will not come to you."),
        phrase("Do not count it among the cards that you are waiting for."),
    ),
    "safe-rank": (
        phrase("Safe by rank"),
        phrase("A discard cannot make them a set if you can see two others of its rank."),
        phrase(
            "Take 1 off its score if you see one, and 3 if none; treble that once the stock is "
            "down to 20."
        ),
    ),
    "safe-suit": (
        phrase("Safe by suit"),
        phrase("A discard is safer when your cards and the pile block the runs around it."),
        phrase(
            "Take 1 off its score for each run of three that they could still make with it, or 3 "
            "once the stock is down to 20."
        ),
    ),
    "their-pickups": (
        phrase("Read their pickups"),
        phrase("Hold back cards that go with one that they took."),
        phrase(
            "Take 4 more off a card’s score for each meld of three in which it could join such a "
            "card."
        ),
    ),
    "their-discards": (
        phrase("Read their discards"),
        phrase("They are seldom collecting a rank that they threw or passed over."),
        phrase("Add 3 to the score of a card of that rank, unless it is safe by rank already."),
    ),
    "first-upcard": (
        phrase("The first upcard"),
        phrase("Ask less of the first upcard than of later discards."),
        phrase(
            "Take it also if it is a four or lower, or gives you two more cards that would make a"
            " meld."
        ),
    ),
    "knock-cards": (
        phrase("Build towards the knock"),
        phrase("Keep the cards, often low ones, that leave you one draw from a knock."),
        phrase(
            "Add 1 to a discard’s score for each unseen card that would then let you knock, up to"
            " 8."
        ),
    ),
    "gin-cards": (
        phrase("Count your gin cards"),
        phrase("Near gin, keep the hand that the most cards would complete."),
        phrase("Add 5 to a discard’s score for each unseen card that would then give you gin."),
    ),
    "play-for-gin": (
        phrase("When to play for gin"),
        phrase("Play on instead of knocking if four or more unseen cards would give you gin."),
        phrase("Two are enough if the gin bonus is 25 or more."),
    ),
    "undercut": (
        phrase("Beware the undercut"),
        phrase("Late in the hand, knock only with a low count: their deadwood is low too."),
        phrase("Once the stock is down to 15, knock only with 5 or less."),
    ),
    "score": (
        phrase("Play to the score"),
        phrase(
            "Near the end of the match, knock when you are about to win, and try for gin when "
            "they are."
        ),
        phrase(
            "Within 10 points of the target, knock at once if the stock has more than 15 cards; "
            "when only they are that near, two cards for gin are enough to play on."
        ),
    ),
}


def principle_name(principle: Principle) -> str:
    return tr(_WORDS[principle][0])


def principle_rule(principle: Principle) -> str:
    return tr(_WORDS[principle][1])


def principle_detail(principle: Principle) -> str:
    """The sentence that follows the rule, with its numbers."""
    return tr(_WORDS[principle][2])
