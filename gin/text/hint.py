"""A hint in words. `headline` includes the advice; `why` is to be shown after it."""

from typing import Any

from gin.coach.explanation import Alternative
from gin.coach.facts import Fact
from gin.coach.hint import Hint
from gin.engine.cards import label
from gin.text import number, phrase, tr
from gin.text.advice import advice, assumption
from gin.text.facts import fact_text
from gin.text.reasons import reason_text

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
