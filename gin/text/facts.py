"""The figures behind a hint: each fact as a sentence, for the best move or as its price."""

from gin.coach.facts import CHANCES, Fact, FactName
from gin.text import number, phrase, tr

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


def fact_text(fact: Fact) -> str:
    this, that = (
        number(value, ".0%" if fact.name in CHANCES else "g") for value in (fact.best, fact.against)
    )
    reason = phrase("In its favour: {measure}, {this} instead of {that}.")
    price = phrase("The price: {measure}, {this} instead of {that}.")
    measure = tr(_MEASURES[fact.name])
    return tr(reason if fact.favours_best else price, measure=measure, this=this, that=that)
