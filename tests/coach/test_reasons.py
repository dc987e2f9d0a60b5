"""Reads each sentence as a player would, and checks it by counting cards the slow way."""

import re
from collections import Counter
from functools import cache
from itertools import combinations

from gin.coach.reasons import reasons
from gin.coach.wording import aloud
from gin.engine.cards import DECK, RANK_WORDS, VALUES, each, parse_card
from gin.engine.moves import parse_move
from gin.engine.view import View
from tests.engine.deals import casual_match, match, rules

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
SLOTS = {"C": f"({CARD})", "CS": f"({CARD}(?: {CARD})+)", "N": r"(\w+)", "LIST": r"(?:: (.+))?"}


def is_set(cards):
    return len(cards) > 2 and len({card % 13 for card in cards}) == 1


def is_run(cards):
    in_a_row = max(cards) - min(cards) == len(cards) - 1
    return len(cards) > 2 and len({card // 13 for card in cards}) == 1 and in_a_row


TRIPLES = [set(three) for three in combinations(range(52), 3) if is_set(three) or is_run(three)]
MELDS = [frozenset(meld) for meld in TRIPLES]
MELDS += [frozenset(range(rank, 52, 13)) for rank in range(13)]
MELDS += [
    frozenset(run) for n in (4, 5) for c in range(52 - n + 1) if is_run(run := range(c, c + n))
]
MELDS_WITH = [[meld for meld in MELDS if card in meld] for card in range(52)]


def melds(card, others):
    return any(meld - {card} <= others for meld in MELDS_WITH[card])


@cache
def deadwood(cards):
    if not cards:
        return 0
    card = min(cards)
    ways = [deadwood(cards - meld) for meld in MELDS_WITH[card] if meld <= cards]
    return min([VALUES[card] + deadwood(cards - {card}), *ways])


def after_getting(cards, card):
    return min(deadwood(cards - {other} | {card}) for other in cards)


class Position:
    """What a player with a perfect memory knows, worked out from the moves alone."""

    def __init__(self, state, move):
        hand, self.move, self.rules = state.hand, move, state.rules
        self.table, self.seat = hand.table, hand.table.turn
        self.need = state.rules.target - state.standing.scores[self.seat]
        self.held, self.top = frozenset(each(hand.held[self.seat])), hand.table.pile[-1:]
        self.kept, self.took, self.threw = self.held - {move.card}, set(), []
        for before, made in zip(hand.positions(), hand.moves, strict=False):
            if before.table.turn != self.seat and made.kind == "take":
                self.took.add(before.table.pile[-1])
            elif before.table.turn != self.seat and made.kind == "discard":
                self.took.discard(made.card)
                self.threw.append(made.card)
        self.possible = set(each(DECK)) - self.held - set(hand.table.pile)
        self.unseen = self.possible - self.took
        self.moves = [made.kind for made in hand.moves]

    @property
    def gin_cards(self):
        return {card for card in self.unseen if after_getting(self.kept, card) == 0}

    @property
    def left(self):
        return deadwood(self.kept)

    @property
    def may_knock(self):
        return self.left <= self.table.limit

    def live(self, pair):
        return {card for card in self.unseen if pair | {card} in TRIPLES}

    def is_dearest_loose_card(self, card):
        """In some best arrangement, the card is loose and nothing loose counts more."""
        rest = self.held - {card}
        dearer = {other for other in rest if VALUES[other] > VALUES[card]}
        return any(
            not dearer & set(loose)
            and not deadwood(rest - set(loose))
            and VALUES[card] + sum(VALUES[other] for other in loose) == deadwood(self.held)
            for size in range(11)
            for loose in combinations(rest - dearer, size)
        )


def counts(cards, number, named):
    return len(cards) == number and named in (None, cards)


CLAIMS = {}


def checks(sentence):
    """Registers the check of a sentence. It is passed the position, and what the gaps held."""
    return lambda check: CLAIMS.setdefault(sentence, check)


@checks("The {C} makes a set with {CS}")
def _(p, c, cs):
    assert (c,) == p.top
    assert cs <= p.held
    assert is_set(cs | {c})


@checks("The {C} makes a run with {CS}")
def _(p, c, cs):
    assert (c,) == p.top
    assert cs <= p.held
    assert is_run(cs | {c})


@checks("Your deadwood can drop from {N} to {N}")
def _(p, a, b):
    assert a == deadwood(p.held) > b == after_getting(p.held, *p.top)


@checks("Your deadwood can drop from {N} to {N}, enough to knock")
def _(p, a, b):
    assert a == deadwood(p.held)
    assert b == after_getting(p.held, *p.top) <= p.table.limit


@checks("Your deadwood can drop from {N} to 0, which is gin")
def _(p, a):
    assert a == deadwood(p.held)
    assert after_getting(p.held, *p.top) == 0


@checks("Taking it leaves the stock at {N} cards")
def _(p, n):
    assert n == 31 - p.moves.count("draw")


@checks("You both passed the {C}, so it cannot be taken now")
def _(p, c):
    assert (c,) == p.top
    assert p.moves == ["pass", "pass"]


@checks("Your deadwood is {N}, and with the {C} it would be {N} at best")
def _(p, a, c, b):
    assert (a, c, b) == (deadwood(p.held), *p.top, after_getting(p.held, c))


@checks("The {C} makes no meld with your cards")
def _(p, c):
    assert (c,) == p.top
    assert not melds(c, p.held)


@checks("Of the {N} unseen cards, {N} would meld with yours")
def _(p, a, b):
    assert (a, b) == (len(p.unseen), sum(melds(card, p.held) for card in p.unseen))


@checks("All eleven cards are in melds, for a bonus of {N}")
def _(p, n):
    assert not deadwood(p.held)
    assert n == p.rules.big_gin_bonus


@checks("Your other ten cards are all in melds, for a bonus of {N}")
def _(p, n):
    assert not p.left
    assert n == p.rules.gin_bonus


@checks("Gin cannot be undercut, and nothing can be laid off on it")
def _(p):
    assert not p.left


@checks("You show {N} deadwood, and they have had {N} turns? to cut theirs")
def _(p, a, b):
    assert (a, b) == (p.left, len(p.threw))


@checks("A plain discard would cancel the hand")
def _(p):
    assert p.moves.count("draw") == 29


@checks("The stock is down to two cards, so a discard cancels the hand")
def _(p):
    assert p.moves.count("draw") == 29


@checks("You need only {N} points? to reach {N}")
def _(p, a, b):
    assert (a, b) == (p.need, p.rules.target)


@checks("If you wait, {N} unseen cards? would give you gin next turn")
def _(p, n):
    assert n == len(p.gin_cards)


@checks("You could knock, but {N} unseen cards? would give you gin{LIST}")
def _(p, n, cs):
    assert p.may_knock
    assert counts(p.gin_cards, n, cs)


@checks("You could knock, but they would undercut you with {N} deadwood or less")
def _(p, n):
    assert p.may_knock
    assert p.left > 0
    assert n == p.left - (not p.rules.tie_undercuts)


@checks("That leaves {N} deadwood")
def _(p, n):
    assert n == p.left


@checks("The {C} is safe: no cards that they could hold make a meld with it")
def _(p, c):
    assert c == p.move.card
    assert not melds(c, p.possible)


@checks("The {C} cannot give them a set: you have seen {N} other {N}")
def _(p, c, n, rank):
    assert rank == RANK_WORDS[c % 13] + ("es" if c % 13 == 5 else "s")
    assert n == len(set(range(c % 13, 52, 13)) - p.possible - {c}) >= 2


@checks("The {C} counts {N}, and no single draw would meld it")
def _(p, c, n):
    assert n == min(c % 13 + 1, 10)
    assert not any(melds(c, p.kept | {card}) for card in p.unseen)


@checks("None of your loose cards counts more than the {C}")
def _(p, c):
    assert p.is_dearest_loose_card(c)


@checks("They threw away the {C}, of the same rank")
def _(p, c):
    assert c in p.threw
    assert c % 13 == p.move.card % 13


@checks("Your {C} could meld with the {C} that they took")
def _(p, a, b):
    assert a in p.kept
    assert b in p.took
    assert any({a, b, card} in TRIPLES for card in p.possible)


@checks("Keeping {CS} leaves {N} live cards?{LIST}")
def _(p, pair, n, cs):
    assert pair <= p.kept | (set(p.top) if p.move.kind == "take" else set())
    assert counts(p.live(pair), n, cs)


PATTERNS = {claim: re.compile(claim.format(**SLOTS) + r"\.") for claim in CLAIMS}


def value_of(text):
    named = [parse_card(name) for name in re.findall(CARD, text or "")]
    if named:
        return named[0] if re.fullmatch(CARD, text) else set(named)
    if text in NUMBERS:
        return NUMBERS.index(text)
    return int(text) if text and text.isdigit() else text


def check(state, move):
    """Returns the claims that were made."""
    said, made = reasons(View.of(state, state.hand.table.turn), move), []
    assert 1 <= len(said) <= 2
    for sentence in said:
        (claim,) = [claim for claim, pattern in PATTERNS.items() if pattern.fullmatch(sentence)]
        values = [value_of(text) for text in PATTERNS[claim].fullmatch(sentence).groups()]
        if claim.endswith("{LIST}") and isinstance(values[-1], int):
            values[-1] = {values[-1]}
        CLAIMS[claim](Position(state, move), *values)
        made.append(claim)
    return made


def positions():
    presets = ["classic", "modern", "oklahoma", "straight"] * 2
    for seed, preset in enumerate(presets):
        played = casual_match(rules(preset, target=60), seed, most_moves=150)
        for number, hand in enumerate(played.hands):
            yield from (played.rewound(number, made) for made in range(0, len(hand.moves), 5))
    eleven = {"first": "4H 5H 6H 9C 9D 9S TS JS QS KS", "upcard": "7H"}
    yield match(under=rules("modern"), **eleven)
    yield match("take", under=rules("modern"), **eleven)
    yield match("pass", "pass")
    yield match("take", under=rules(target=20))
    state = match("pass", "pass", "draw")
    while state.hand.table.stock > 2:
        drawn = state.hand.deck[51 - state.hand.table.stock]
        state = state.play(parse_move("discard AC")._replace(card=drawn)).play(parse_move("draw"))
    yield state


def test_every_sentence_about_every_legal_move_is_true():
    made = Counter(
        claim
        for state in positions()
        for move in state.hand.legal_moves()
        for claim in check(state, move)
    )
    assert set(made) == set(CLAIMS)  # every kind of sentence was put to the test


def test_how_it_reads():
    state = match("take", first="9C 9D 9S 9H 5H 6H KS QD 2D 7S")
    assert reasons(View.of(state, 0), parse_move("discard 9C")) == [
        "The 9♣ cannot give them a set: you have seen three other nines.",
        "Keeping 5♥ 6♥ leaves two live cards: 4♥ and 7♥.",
    ]


def test_cards_are_spelled_out_for_a_screen_reader():
    assert aloud("Keep 10♥ and A♣.") == "Keep ten of hearts and ace of clubs."
