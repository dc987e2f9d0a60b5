"""A hint in words. `headline` includes the advice; `why` is to be shown after it."""

from typing import Any

from gin.coach.explanation import Alternative, Reason, ReasonName
from gin.coach.facts import CHANCES, Fact, FactName
from gin.coach.hint import Hint
from gin.engine.cards import Cards, each, label
from gin.text import number, phrase, tr
from gin.text.advice import advice, assumption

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

_MEASURES: dict[FactName, str] = {
    "deadwood": phrase("deadwood left"),
    "melded": phrase("cards in melds"),
    "outs": phrase("unseen cards that would meld"),
    "gin-outs": phrase("unseen cards that would give gin"),
    "knock-outs": phrase("unseen cards that would allow a knock"),
    "new-meld": phrase("the chance of drawing a new meld"),
    "feeds": phrase("possible melds of theirs that the discard fits"),
    "wanted": phrase("the chance that your discard melds in their hand"),
    "meld-share": phrase("the chance that the card you get melds"),
    "knock-share": phrase("the chance of getting down to a knock this turn"),
    "gin-share": phrase("the chance of gin this turn"),
    "deadwood-after": phrase("the least deadwood after this turn, on average"),
    "outs-after": phrase("unseen cards that would meld after this turn, on average"),
    "revealed": phrase("cards that you show them"),
    "offered": phrase("the chance that the upcard melds in their hand"),
    "win": phrase("the chance of winning the hand"),
    "undercut": phrase("the chance of being undercut now"),
    "gin": phrase("the chance of gin later"),
    "beaten": phrase("the chance that they go out first and win"),
    "undercut-them": phrase("the chance of undercutting them"),
    "their-deadwood": phrase("their likely deadwood"),
    "reach-target": phrase("the chance that you reach the target this hand"),
    "they-reach-target": phrase("the chance that they reach the target this hand"),
    "deadwood-shown": phrase("deadwood shown"),
    "layoffs": phrase("points that they can expect to lay off"),
    "bonus": phrase("the bonus earned now"),
}

_LOSES: dict[Alternative, str] = {
    "take": phrase("Taking the {card} gives up {points} points."),
    "draw": phrase("Drawing gives up {points} points."),
    "pass": phrase("Passing gives up {points} points."),
    "discard": phrase("Discarding the {card} gives up {points} points."),
    "wait": phrase("Playing on without the {card} gives up {points} points."),
    "knock": phrase("Knocking with the {card} face down gives up {points} points."),
    "melds": phrase("Showing those melds gives up {points} points."),
    "gin": phrase("Going gin gives up {points} points."),
    "big-gin": phrase("Big gin gives up {points} points."),
}
_CLOSE: dict[Alternative, str] = {
    "take": phrase("It is close: taking the {card} is about as good."),
    "draw": phrase("It is close: drawing is about as good."),
    "pass": phrase("It is close: passing is about as good."),
    "discard": phrase("It is close: discarding the {card} is about as good."),
    "wait": phrase("It is close: playing on without the {card} is about as good."),
    "knock": phrase("It is close: knocking with the {card} face down is about as good."),
    "melds": phrase("It is close: those melds are about as good."),
    "gin": phrase("It is close: going gin with the {card} face down is about as good."),
    "big-gin": phrase("It is close: big gin is about as good."),
}


def reason_text(reason: Reason) -> str:
    """The reason for a hint's move, as a clause that can follow the advice and a colon."""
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


def fact_text(fact: Fact) -> str:
    """A figure behind a hint as a sentence: in favour of the best move, or as its price."""
    this, that = (
        number(value, ".0%" if fact.name in CHANCES else "g") for value in (fact.best, fact.against)
    )
    reason = phrase("In its favour: {measure}, {this} instead of {that}.")
    price = phrase("The price: {measure}, {this} instead of {that}.")
    measure = tr(_MEASURES[fact.name])
    return tr(reason if fact.favours_best else price, measure=measure, this=this, that=that)


def headline(hint: Hint) -> str:
    """The best move and the reason for it, in at most 25 words and with no figures."""
    reason = reason_text(hint.explanation.reason)
    return tr("{advice}: {reason}.", advice=advice(hint.hand, hint.best), reason=reason)


def sequel(hint: Hint) -> str:
    """What follows the headline, if anything."""
    explanation, then = hint.explanation, hint.explanation.then
    match explanation.sequel:
        case "close":
            return _filled(_CLOSE[explanation.alternative], hint)
        case "boxes":
            return tr("Extra boxes are at stake too.")
        case "breaks-meld":
            return tr("That is worth breaking up a meld for.")
        case "then" if then and then.kind == "knock":
            return tr("Then knock, discarding the {card}.", card=label(then.card))
        case "then" if then:
            return tr("Then discard the {card}.", card=label(then.card))
    return ""


def why(hint: Hint) -> str:
    """Why `hint.best` is better than `hint.against`, without the advice."""
    reason = reason_text(hint.explanation.reason)
    return f"{reason[:1].upper()}{reason[1:]}. {sequel(hint)}".strip()


def why_not(hint: Hint) -> str:
    """As `why`, and what the other move gives up. The lead figure stands in for a principle."""
    if hint.verdict in ("forced", "close"):
        return why(hint)
    figure = [] if hint.principle else map(fact_text, hint.reasons[:1])
    return " ".join([why(hint), *figure, loss_text(hint)])


def loss_text(hint: Hint) -> str:
    """What `hint.against` gives up. Empty if that is nothing."""
    return _filled(_LOSES[hint.explanation.alternative], hint) if hint.loss else ""


def _filled(message: str, hint: Hint) -> str:
    """Translates a message in which `{card}` is the other move's discard, or the pile's top."""
    table = hint.hand.table
    card = (hint.against or hint.best).card if table.phase == "discard" else table.pile[-1]
    return tr(message, card=label(card), points=number(hint.loss, ".1f"))


def hint_to_json(hint: Hint, assumed_limit: int | None) -> dict[str, Any]:
    """What `gin.hint` returns. docs/api.md describes the fields."""

    def entry(fact: Fact) -> dict[str, object]:
        numbers = {"best": fact.best, "against": fact.against, "better": fact.better}
        words = fact_text(fact)
        return {"fact": fact.name, **numbers, "points": round(fact.points, 2), "text": words}

    note = assumption(assumed_limit)
    return {
        "best": str(hint.best),
        "against": hint.against and str(hint.against),
        "loss": hint.loss,
        "verdict": hint.verdict,
        "principle": hint.principle,
        "headline": headline(hint),
        "text": f"{headline(hint)} {sequel(hint)}".strip(),
        "moves": [
            {"move": str(move), "points": hint.points[move], "loss": loss}
            for move, loss in hint.losses.items()
        ],
        "reasons": [entry(fact) for fact in hint.reasons],
        "costs": [entry(fact) for fact in hint.costs],
    } | ({"note": note} if note else {})
