"""The reason for a hint's move, as a clause that can follow the advice and a colon."""

from gin.coach.explanation import Reason, ReasonName
from gin.engine.cards import Cards, each, label
from gin.text import phrase, tr

# `{others}` and `{any}` are the same cards, joined by "and" and by "or".
_CLAUSES: dict[ReasonName, str] = {
    "must-knock": phrase("you took the last discard, so you must knock"),
    "both-passed": phrase("you both passed the {card}, so it cannot be taken now"),
    "same-move": phrase("that is the best move"),
    "any-discard-cancels": phrase("this is the last turn, so any discard cancels the hand"),
    "same-gin": phrase("either way it is gin, for the same score"),
    "big-gin": phrase("all eleven of your cards are in melds"),
    "last-take": phrase("passing would cancel a hand that a knock may well win"),
    "last-pass": phrase("let the hand be cancelled, as a knock could well be undercut"),
    "last-discard": phrase(
        "they may take your last discard to knock, and the {card} is the greater risk"
    ),
    "makes-set": phrase("it makes a set with your {mine}"),
    "makes-run": phrase("it makes a run with your {mine}"),
    "extends": phrase("it extends the meld with your {mine}"),
    "gives-gin": phrase("it gives you gin"),
    "low-upcard": phrase("the first upcard need not meld, and this one is low enough to keep"),
    "upcard-partner": phrase("the first upcard need not meld, and this one goes with your {mine}"),
    "no-meld": phrase("the {card} makes no meld with your cards"),
    "only-partner": phrase("the {card} goes with your {mine}, but makes no meld yet"),
    "only-low": phrase("the {card} is low, but it makes no meld"),
    "only-knock": phrase("the {card} would allow a knock, but it makes no meld"),
    "only-swap": phrase("the {card} could meld only by breaking up a meld that you have"),
    "melded": phrase("keep the {card}, which melds with your {mine}"),
    "high-alone": phrase("it is not close to a meld, and it counts more than the {card}"),
    "high": phrase("that sheds more deadwood than throwing the {card}"),
    "partners": phrase("keep the {card} with your {mine}, since the {any} would make a meld"),
    "two-ways": phrase(
        "keep the {card} for either a set with your {mine} or a run with your {others}"
    ),
    "dead": phrase("with the {others} gone, no single card can meld it"),
    "half-dead": phrase("with the {others} gone, it has fewer chances to meld than it seems"),
    "no-set": phrase(
        "you have seen the {others}, so it cannot make them a set, while the {card} could"
    ),
    "fewer-sets": phrase(
        "you have seen the {others}, so it is less likely than the {card} to make them a set"
    ),
    "no-run": phrase(
        "you have seen the {others}, so it cannot make them a run, while the {card} could"
    ),
    "fewer-runs": phrase(
        "you have seen the {others}, so it is less likely than the {card} to make them a run"
    ),
    "edge": phrase("so near the end of its suit, it fits fewer runs of theirs than the {card}"),
    "picked-up": phrase(
        "they took the {others}, so hold back the {card}, which may meld in their hand"
    ),
    "unwanted": phrase(
        "they did not want the {others}, so they are probably not collecting that rank"
    ),
    "knock-cards": phrase("if you keep the {card}, more draws will bring you down to a knock"),
    "gin-cards": phrase("keep the {card}, and the {any} would give you gin"),
    "both-high": phrase(
        "the {card} would do as well, since both are high and neither is close to a meld"
    ),
    "both-alone": phrase("the {card} would do as well, since neither is close to a meld"),
    "same-draws": phrase("the {card} would do as well, since each has as many chances to meld"),
    "gin": phrase("your other ten cards are all in melds, and gin cannot be undercut"),
    "lower": phrase("that leaves only {number} deadwood, and a lower knock scores more"),
    "early": phrase("this early in the hand, they probably hold more deadwood than your {number}"),
    "few-gins": phrase("gin is not likely enough to wait for, and they could go out first"),
    "last-turn": phrase("this is the last turn, and a plain discard would cancel the hand"),
    "near-target": phrase(
        "you need only {number} more to reach the target, so do not wait for gin"
    ),
    "for-gin": phrase("do not knock yet, as the {any} would give you gin"),
    "undercut": phrase(
        "do not knock yet, as {number} deadwood could well be undercut this late in the hand"
    ),
    "cancel": phrase(
        "let the hand be cancelled, as a knock with {number} deadwood could well be undercut"
    ),
    "behind": phrase("they are close to winning the match, so play for gin with the {any}"),
    "close": phrase("no rule of thumb decides this one"),
    "judgement": phrase("no rule of thumb says so, and this is the coach’s judgement"),
    "judged-take": phrase(
        "it makes no meld yet, but in the coach’s judgement it is worth having with your {mine}"
    ),
    "judged-take-knock": phrase(
        "it lets you knock with {number} deadwood, which in the coach’s judgement beats a draw"
    ),
    "same-knock": phrase("the {card} would do as well, since either leaves {number} deadwood"),
    "judged-swap": phrase(
        "it melds with your {mine}, which in the coach’s judgement is worth rearranging for"
    ),
    "judged-decline": phrase(
        "the rule of thumb is to take the {card}, but the coach’s judgement is against it"
    ),
    "judged-gin": phrase(
        "in the coach’s judgement it pays to wait, as the {any} would give you gin"
    ),
    "judged-knock": phrase(
        "the rule of thumb is to play on, but the coach’s judgement is to knock now"
    ),
    "judged-knocks": phrase(
        "you could also knock by discarding the {card}, but the coach’s judgement favours this way"
    ),
    "judged-discard": phrase(
        "no rule of thumb says to keep the {card} instead, and this is the coach’s judgement"
    ),
    "judged-wait": phrase(
        "no rule of thumb says to wait, but in the coach’s judgement you should not knock"
    ),
}
_OR = phrase("{first} or {last}")  # inside a call of tr, the catalogue would miss it


def reason_text(reason: Reason) -> str:
    return tr(
        _CLAUSES[reason.name],
        card=label(reason.card),
        mine=listed(reason.mine),
        others=listed(reason.others),
        any=listed(reason.others, _OR),
        number=reason.number,
    )


def listed(cards: Cards, joined: str = phrase("{first} and {last}")) -> str:
    """Cards as in `9♣, 10♣ and J♣`."""
    *first, last = [label(card) for card in each(cards)] or [""]
    return tr(joined, first=", ".join(first), last=last) if first else last
