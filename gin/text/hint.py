"""A hint in words: whole sentences, to be shown after `advice(hint.hand, hint.best)`."""

from typing import Any

from gin.coach.explanation import Alternative, Special
from gin.coach.facts import Fact
from gin.coach.hint import Hint
from gin.engine.cards import label
from gin.text import number, phrase, tr
from gin.text.advice import advice, assumption
from gin.text.facts import fact_text

_ROOM = 160  # characters: four lines on the smallest phone

_SPECIAL: dict[Special, str] = {
    "must-knock": phrase("You took the last discard, so you must knock."),
    "both-passed": phrase("You both passed the {card}, so it cannot be taken now."),
    "same-move": phrase("That is the best move."),
    "any-discard-cancels": phrase("This is the last turn: any discard cancels the hand."),
    "same-gin": phrase("Either way it is gin, for the same score."),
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


def why(hint: Hint) -> str:
    """Why `hint.best` is better than `hint.against`, in about 160 characters at most."""
    explanation = hint.explanation
    if explanation.special:
        return _filled(_SPECIAL[explanation.special], hint)
    if hint.verdict == "close":
        return _filled(_CLOSE[explanation.alternative], hint)
    if hint.verdict == "judgement":
        said = tr("This is judgement: no one fact explains it.")
        return f"{said} {loss_text(hint)}"
    sentences = [fact_text(hint, fact) for fact in explanation.facts]
    return said if len(said := " ".join(sentences)) <= _ROOM else sentences[0]


def why_not(hint: Hint) -> str:
    """As `why`, followed by the points that the other move gives up."""
    return f"{why(hint)} {loss_text(hint)}" if hint.verdict == "explained" else why(hint)


def loss_text(hint: Hint) -> str:
    """What `hint.against` gives up. Empty if that is nothing."""
    return _filled(_LOSES[hint.explanation.alternative], hint) if hint.loss else ""


def _filled(message: str, hint: Hint) -> str:
    """`{card}` is the other move's discard or, before a draw, the top of the pile."""
    table = hint.hand.table
    card = (hint.against or hint.best).card if table.phase == "discard" else table.pile[-1]
    return tr(message, card=label(card), points=number(hint.loss, ".1f"))


def hint_to_json(hint: Hint) -> dict[str, Any]:
    """What `gin.hint` returns. docs/hints.md describes the fields."""

    def entry(fact: Fact) -> dict[str, object]:
        numbers = {"best": fact.best, "against": fact.against, "better": fact.better}
        words = fact_text(hint, fact)
        return {"fact": fact.name, **numbers, "points": round(fact.points, 2), "text": words}

    note = assumption(hint.assumed_limit)
    return {
        "best": str(hint.best),
        "against": hint.against and str(hint.against),
        "loss": hint.loss,
        "verdict": hint.verdict,
        "text": tr("{advice}. {why}", advice=advice(hint.hand, hint.best), why=why(hint)),
        "moves": [
            {"move": str(move), "points": hint.points[move], "loss": loss}
            for move, loss in hint.losses.items()
        ],
        "reasons": [entry(fact) for fact in hint.reasons],
        "costs": [entry(fact) for fact in hint.costs],
    } | ({"note": note} if note else {})
