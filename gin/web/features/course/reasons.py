"""Why each chapter's rule holds. The rule and its numbers are in gin.text.principles."""

from gin.coach.chapters import Chapter
from gin.text import phrase, tr

_REASONS: dict[str, str] = {
    "take-to-meld": phrase(
        "A face-up card is tempting when it makes a pair, but a pair is still deadwood. Taking it"
        " costs you a draw from the stock, and shows your opponent what you are collecting."
    ),
    "keep-melds": phrase(
        "A card in a meld counts nothing against you, however high it is. So find your melds"
        " first, and choose your discard from the loose cards, which are in none. The next"
        " chapter shows how to give each discard a score."
    ),
    "high-cards": phrase(
        "If your opponent knocks, you pay for every loose card: 10 for a king, 1 for an ace. High"
        " cards also keep you from knocking yourself. Later chapters add reasons to keep a card."
    ),
    "knock-early": phrase(
        "It is tempting to wait for gin. But early in the hand your opponent still holds high"
        " cards, and a knock wins you the difference between their deadwood and yours."
    ),
    "lowest-knock": phrase(
        "You can often knock with more than one discard. The hand ends here, so pairs and safe"
        " cards no longer matter. Less deadwood wins more, and is harder to undercut."
    ),
    "partners": phrase(
        "Two eights need one more eight. The 8♥ and 9♥ need the 7♥ or the 10♥. One lucky draw"
        " wipes out such cards’ deadwood, so they can be worth more than a lower card on its own."
    ),
    "two-ways": phrase(
        "Hold the 7♠, 7♥ and 8♥, and four cards make you a meld: either of the other sevens, the"
        " 6♥ or the 9♥. The 7♥ is part of all four. Throw it, and none is left."
    ),
    "dead-draws": phrase(
        "Two queens look promising until the other two are in the pile. Then they are just 20"
        " points of deadwood. Before you wait for a card, check that it can still come."
    ),
    "safe-rank": phrase(
        "Your discard may be the card that your opponent needs. For a set they must hold two more"
        " of its rank, so look for those in your hand and in the pile."
    ),
    "safe-suit": phrase(
        "The 7♣ fits three runs: 5-6-7, 6-7-8 and 7-8-9. If the 8♣ is in the pile, only the first"
        " is left. A king or an ace fits just one run to begin with."
    ),
    "their-pickups": phrase(
        "A card that your opponent takes has most likely made a meld. If they took the 6♣, another"
        " six or a nearby club may extend it. Kept in your hand, it may be laid off instead."
    ),
    "their-discards": phrase(
        "Someone who throws a nine, or leaves one on the pile, is unlikely to hold two more. Your"
        " own nine is then a safer discard, though it could still fit a run."
    ),
    "first-upcard": phrase(
        "Later in the hand, taking a card costs you a draw from the stock. But if you pass the"
        " first upcard, your opponent may take it and gain a turn on you."
    ),
    "knock-cards": phrase(
        "You do not need three melds to knock: two melds and a few low cards can do it. Once you"
        " are close, ask of each discard how many draws would then let you knock."
    ),
    "gin-cards": phrase(
        "With three melds, one card added to any of them can give you gin. A run can grow at both"
        " ends, while a set has only one card left. Count only the cards that can still come."
    ),
    "play-for-gin": phrase(
        "Gin earns a bonus, allows no layoffs and cannot be undercut. That is worth a wait only if"
        " it is likely to come soon. While you wait, your low deadwood may undercut their knock."
    ),
    "undercut": phrase(
        "If your opponent has no more deadwood than you after laying off, they win the hand and a"
        " bonus. The longer the hand has run, the more likely that is."
    ),
    "oklahoma": phrase(
        "In Oklahoma the first upcard sets the knock limit: a four means 4 or less, and an ace"
        " means gin only. A spade doubles the hand. With a low limit, you usually need three melds."
    ),
    "score": phrase(
        "The first to reach the target earns the game bonus, which is worth far more than a gin."
        " So when you are nearly there, a small, safe win is enough. When only they are, a small"
        " win changes little, and you need a big one."
    ),
}


def reason(chapter: Chapter) -> str:
    """Returns the text above the rule. It is empty for a principle that has no reason here."""
    return tr(_REASONS[chapter]) if chapter in _REASONS else ""
