"""Each fact of a hint as a sentence: as a reason for the best move, or as its price."""

from gin.coach.facts import Fact
from gin.coach.hint import Hint
from gin.engine.cards import each, label
from gin.engine.moves import Move
from gin.text import number, tr, trn

_Places = dict[str, object]  # the values for a message's named places
_CHANCES = (
    *("wanted", "meld-share", "knock-share", "gin-share", "win", "undercut", "gin", "beaten"),
    *("new-meld", "offered", "undercut-them", "reach-target", "they-reach-target"),
)


def fact_text(hint: Hint, fact: Fact) -> str:
    """The sentence for one of `hint.reasons` or `hint.costs`."""
    sentence = _REASONS[hint.explanation.choice] if fact.favours_best else _price
    return sentence(hint, fact, _places(hint, fact))


def _places(hint: Hint, fact: Fact) -> _Places:
    """`this` and `card` are the best move's number and discard; `that` and `other`, the other's."""
    table, scale = hint.hand.table, 100 if fact.name in _CHANCES else 1
    return {
        "this": number(fact.best * scale, "g"),
        "that": number(fact.against * scale, "g"),
        "card": label(hint.best.card),
        "other": label(_other(hint).card),
        "top": label(table.pile[-1]) if table.pile else "",
        "meld": " ".join(map(label, each(hint.explanation.meld))),
        "target": table.rules.target,
    }


def _other(hint: Hint) -> Move:
    return hint.against or hint.best


def _pays_boxes(hint: Hint, outcome: str) -> bool:
    rules = hint.hand.table.rules
    return bool(rules.box_bonus and rules.extra_boxes(outcome))


def _for_last_card(hint: Hint, fact: Fact, p: _Places) -> str:
    kind = hint.best.kind
    match fact.name:
        case "win" if kind == "take" and fact.best == 1:
            return tr("The {top} gives you gin.", **p)
        case "win" if kind == "take":
            return tr("Passing cancels the hand; a knock wins about {this}% of the time.", **p)
        case "win" if fact.best == 1:
            return tr("Gin is sure to win, and this is the last turn.")
        case "win" if kind == "knock" and not fact.against:
            return tr("This is the last turn: a knock wins about {this}% of the time.", **p)
        case "win":
            return tr("You win about {this}% of the time this way, not {that}%.", **p)
        case "undercut" if kind == "pass":
            return tr("Let the hand be cancelled: a knock is about {that}% to be undercut.", **p)
        case "undercut":
            return tr("A knock is about {that}% to be undercut.", **p)
        case "beaten" if kind == "discard":
            return tr(
                "They may take your last discard to knock. "
                "They are about {this}% to win with the {card}, and {that}% with the {other}.",
                **p,
            )
        case "beaten":
            return tr("If you discard the {other}, they are about {that}% to take it and win.", **p)
    return tr("That leaves {this} deadwood; discarding the {other} leaves {that}.", **p)


def _for_discard(hint: Hint, fact: Fact, p: _Places) -> str:
    count = int(fact.best)
    match fact.name:
        case "melded":
            return tr("Keep the {other}: {this} of your cards are then melded, not {that}.", **p)
        case "outs":
            return trn(
                "Keep the {other}: {count} unseen card then melds with yours instead of {that}.",
                "Keep the {other}: {count} unseen cards then meld with yours instead of {that}.",
                count,
                **p,
            )
        case "gin-outs":
            return trn(
                "Keep the {other}: {count} unseen card then gives you gin instead of {that}.",
                "Keep the {other}: {count} unseen cards then give you gin instead of {that}.",
                count,
                **p,
            )
        case "knock-outs":
            return trn(
                "Keep the {other}: {count} unseen card then lets you knock instead of {that}.",
                "Keep the {other}: {count} unseen cards then let you knock instead of {that}.",
                count,
                **p,
            )
        case "new-meld":
            return tr(
                "Keep the {other}: your next draw is about {this}% to make a new meld, "
                "not {that}%.",
                **p,
            )
        case "feeds" | "wanted" if not fact.best:
            return tr("The {card} is safe: it cannot meld in their hand. The {other} can.", **p)
        case "feeds":
            return trn(
                "The {card} is safer: it fits {count} possible meld of theirs, the {other} {that}.",
                "The {card} is safer: it fits {count} possible melds of theirs, "
                "the {other} {that}.",
                count,
                **p,
            )
        case "wanted":
            return tr(
                "The {card} is safer: about {this}% to meld in their hand, "
                "against {that}% for the {other}.",
                **p,
            )
    return tr("That leaves {this} deadwood; discarding the {other} leaves {that}.", **p)


def _for_taking(hint: Hint, fact: Fact, p: _Places) -> str:
    drawing = bool(fact.against)
    match fact.name:
        case "meld-share" if drawing:
            return tr("The {top} melds with {meld}; only {that}% of unseen cards would meld.", **p)
        case "meld-share":
            return tr("The {top} melds with {meld}.", **p)
        case "knock-share" if drawing:
            return tr("The {top} lets you knock now; {that}% of unseen cards would.", **p)
        case "knock-share":
            return tr("The {top} lets you knock now.", **p)
        case "gin-share":
            return tr("The {top} gives you gin.", **p)
        case "offered":
            return tr("If you pass, the {top} is about {that}% to meld in their hand.", **p)
        case "outs-after":
            return tr("The {top} gives you more unseen cards that meld: {this}, not {that}.", **p)
    if hint.explanation.no_draw_follows:
        return tr("The {top} can cut your deadwood from {that} to {this}.", **p)
    return tr("The {top} can cut your deadwood to {this}; a draw leaves {that} on average.", **p)


def _for_declining(hint: Hint, fact: Fact, p: _Places) -> str:
    match fact.name:
        case "meld-share":
            return tr("The {top} adds nothing to your melds; {this}% of unseen cards would.", **p)
        case "knock-share":
            return tr("The {top} does not let you knock; {this}% of unseen cards would.", **p)
        case "gin-share":
            return tr("The {top} does not give you gin; {this}% of unseen cards would.", **p)
        case "outs-after":
            return tr(
                "Taking the {top} leaves fewer unseen cards that meld: {that}, not {this}.", **p
            )
        case "revealed":
            return tr("Taking the {top} would show them a card in your hand.", **p)
        case "wanted":
            return tr("Taking the {top} costs a discard, about {that}% to meld in their hand.", **p)
    if hint.explanation.no_draw_follows:
        return tr("Taking the {top} would raise your deadwood from {this} to {that}.", **p)
    return tr("A draw leaves {this} deadwood on average; the {top} leaves {that} at best.", **p)


def _for_gin(hint: Hint, fact: Fact, p: _Places) -> str:
    match fact.name:
        case "bonus" if hint.best.kind == "big-gin" and fact.against:
            return tr("Big gin earns a bonus of {this}; gin earns {that}.", **p)
        case "bonus" if hint.best.kind == "big-gin":
            return tr("Big gin wins the hand now, with a bonus of {this}.", **p)
        case "bonus" if _pays_boxes(hint, "gin"):
            return tr("Gin wins the hand now, with a bonus of {this} and extra boxes.", **p)
        case "bonus" if _other(hint).kind == "knock":
            return tr("Gin earns a bonus of {this}, which a plain knock does not.", **p)
        case "bonus":
            return tr("Gin wins the hand now, with a bonus of {this}.", **p)
        case "win" if _other(hint).kind == "knock":
            return tr("Gin is sure to win; a plain knock wins about {that}% of the time.", **p)
        case "win" if hint.explanation.last_turn:
            return tr("This is the last turn: gin wins the hand, and a discard cancels it.")
        case "win":
            return tr("Gin is sure to win; playing on wins about {that}% of the time.", **p)
    return tr("Gin leaves no deadwood; discarding the {other} leaves {that}.", **p)


def _for_this_knock(hint: Hint, fact: Fact, p: _Places) -> str:
    match fact.name:
        case "layoffs":
            return tr("They can expect to lay off {this} points this way, not {that}.", **p)
        case "undercut":
            return tr("You are undercut about {this}% of the time this way, not {that}%.", **p)
        case "bonus":
            return tr("It earns a bonus of {this}, not {that}.", **p)
    if hint.best.card == _other(hint).card:
        return tr("These melds leave {this} deadwood; the others leave {that}.", **p)
    return tr("You show {this} deadwood; with the {other} face down you show {that}.", **p)


def _for_knocking(hint: Hint, fact: Fact, p: _Places) -> str:
    last = hint.explanation.last_turn
    match fact.name:
        case "win" if last:
            return tr(
                "A discard now cancels the hand; a knock wins about {this}% of the time.", **p
            )
        case "reach-target" if last:
            return tr(
                "A discard cancels the hand; a knock is about {this}% to reach {target}.", **p
            )
        case "win":
            return tr("Knocking wins about {this}% of the time; waiting wins {that}%.", **p)
        case "beaten":
            return tr("If you wait, they go out first and win about {that}% of the time.", **p)
        case "their-deadwood":
            return tr("They hold about {this} deadwood now, and about {that} if you wait.", **p)
        case "reach-target":
            return tr(
                "Knocking takes you to {target} about {this}% of the time; waiting, {that}%.", **p
            )
        case "they-reach-target":
            return tr(
                "If you wait, they reach {target} this hand about {that}% of the time, "
                "not {this}%.",
                **p,
            )
    return tr("You knock with {this} deadwood; discarding the {other} leaves {that}.", **p)


def _for_waiting(hint: Hint, fact: Fact, p: _Places) -> str:
    last = hint.explanation.last_turn
    match fact.name:
        case "undercut" if last:
            return tr("Let the hand be cancelled: a knock is about {that}% to be undercut.", **p)
        case "undercut" if _pays_boxes(hint, "undercut"):
            return tr(
                "Do not knock yet: an undercut, about {that}% likely, costs extra boxes.", **p
            )
        case "gin" if _pays_boxes(hint, "gin"):
            return tr("Do not knock yet: gin, about {this}% likely, earns extra boxes.", **p)
        case "undercut":
            return tr("Do not knock yet: you would be undercut about {that}% of the time.", **p)
        case "gin":
            return tr("Do not knock yet: by waiting you make gin about {this}% of the time.", **p)
        case "undercut-them":
            return tr("Let them knock: you undercut them about {this}% of the time.", **p)
        case "win":
            return tr("Waiting wins about {this}% of the time; knocking wins {that}%.", **p)
        case "reach-target":
            return tr(
                "Waiting takes you to {target} about {this}% of the time; knocking, {that}%.", **p
            )
        case "they-reach-target":
            return tr(
                "If you knock, they reach {target} this hand about {that}% of the time, "
                "not {this}%.",
                **p,
            )
    return tr("That leaves {this} deadwood; the knock would show {that}.", **p)


def _price(hint: Hint, fact: Fact, p: _Places) -> str:
    count = int(fact.best)
    match fact.name:
        case "melded":
            return tr("The price: {this} of your cards are melded, not {that}.", **p)
        case "outs":
            return trn(
                "The price: {count} unseen card melds instead of {that}.",
                "The price: {count} unseen cards meld instead of {that}.",
                count,
                **p,
            )
        case "gin-outs":
            return trn(
                "The price: {count} unseen card gives gin instead of {that}.",
                "The price: {count} unseen cards give gin instead of {that}.",
                count,
                **p,
            )
        case "knock-outs":
            return trn(
                "The price: {count} unseen card lets you knock instead of {that}.",
                "The price: {count} unseen cards let you knock instead of {that}.",
                count,
                **p,
            )
        case "feeds":
            return trn(
                "The price: the {card} fits {count} possible meld of theirs, not {that}.",
                "The price: the {card} fits {count} possible melds of theirs, not {that}.",
                count,
                **p,
            )
        case "wanted" if hint.best.kind == "take":
            return tr("The price: a discard, about {this}% to meld in their hand.", **p)
        case "wanted":
            return tr("The price: the {card} is riskier, about {this}% against {that}%.", **p)
        case "meld-share" if hint.best.kind == "take":
            return tr("The price: a draw, with {that}% of unseen cards melding.", **p)
        case "meld-share":
            return tr("The price: the meld that the {top} would make.", **p)
        case "knock-share" if hint.best.kind == "take":
            return tr("The price: a draw, with {that}% of unseen cards letting you knock.", **p)
        case "knock-share":
            return tr("The price: the knock that the {top} would allow.", **p)
        case "gin-share" if hint.best.kind == "take":
            return tr("The price: a draw, with {that}% of unseen cards giving gin.", **p)
        case "gin-share":
            return tr("The price: the gin that the {top} would give.", **p)
        case "outs-after":
            return tr("The price: fewer unseen cards that meld, {this}, not {that}.", **p)
        case "new-meld":
            return tr("The price: about {this}% to draw a new meld, not {that}%.", **p)
        case "offered":
            return tr("The price: the {top} is about {this}% to meld in their hand.", **p)
        case "deadwood-after" if hint.best.kind != "take" and not hint.explanation.no_draw_follows:
            return tr("The price: {this} deadwood on average, not {that}.", **p)
        case "revealed":
            return tr("The price: they see what you took.")
        case "win" if hint.explanation.last_turn and _other(hint).kind != "discard":
            return tr("The price: a knock that wins about {that}% of the time.", **p)
        case "win":
            return tr("The price: you win about {this}% of the time, not {that}%.", **p)
        case "undercut" if fact.against:
            return tr("The price: you are undercut about {this}% of the time, not {that}%.", **p)
        case "undercut":
            return tr("The price: the risk of an undercut, about {this}%.", **p)
        case "gin":
            return tr("The price: your chance of gin, about {that}%.", **p)
        case "beaten" if hint.explanation.choice == "last-card":
            return tr("The price: they are about {this}% to take the {card} and win.", **p)
        case "beaten":
            return tr("The price: about {this}% of the time they go out first and win.", **p)
        case "undercut-them":
            return tr("The price: your chance to undercut them, about {that}%.", **p)
        case "their-deadwood":
            return tr("The price: their deadwood falls from about {that} to {this}.", **p)
        case "reach-target":
            return tr("The price: about {this}% to reach {target} this hand, not {that}%.", **p)
        case "they-reach-target":
            return tr("The price: they are about {this}% to reach {target}, not {that}%.", **p)
        case "layoffs":
            return tr("The price: they can expect to lay off {this} points, not {that}.", **p)
        case "bonus":
            return tr("The price: a bonus of {that} for going out now.", **p)
    return tr("The price: {this} deadwood, not {that}.", **p)


_REASONS = {
    "take": _for_taking,
    "decline": _for_declining,
    "discard": _for_discard,
    "gin": _for_gin,
    "knocks": _for_this_knock,
    "knock": _for_knocking,
    "wait": _for_waiting,
    "last-card": _for_last_card,
}
