"""Sets up positions as a player would write them."""

import random

from gin.engine.cards import DECK, NAMES, UNKNOWN, each, parse_card
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.melds import least_deadwood
from gin.engine.moves import parse_move
from gin.engine.notation import parse_cards
from gin.engine.rules import rules_from_json

cards = parse_cards

# Seat 0 takes the upcard, the ace of clubs, and may knock with the ten of spades for 1 against 65.
KNOCKER = "4H 5H 6H 9C 9D 9S JS QS KS TS"
DEFENDER = "2C 4C 6C 8C TC QC 3D 5D 7D KD"


def rules(preset="classic", **house):
    return rules_from_json({"preset": preset, **house})


def deck(first=KNOCKER, second=DEFENDER, upcard="AC", stock=""):
    """The non-dealer's cards, the dealer's, the upcard and the top of the stock."""
    words = f"{first} {second} {upcard} {stock}".split()
    top = [UNKNOWN if word == "??" else parse_card(word) for word in words]
    rest = [UNKNOWN] * 52 if UNKNOWN in top else [card for card in each(DECK) if card not in top]
    return tuple(top + rest)[:52]


def play(state, *moves):
    for move in moves:
        state = state.play(parse_move(move))
    return state


def hand(*moves, under=None, **dealt):
    """Seat 1 deals, so seat 0 holds `first` and starts."""
    return play(Hand.deal(under or rules(), 1, deck(**dealt)), *moves)


def match(*moves, under=None, **dealt):
    return play(Match.start(under or rules()).deal(1, deck(**dealt)), *moves)


def last_turn(second, last, under=None, first=DEFENDER):
    """Both throw back all that they draw. Seat 0 has just drawn `last`, the third-last card."""
    used = cards(f"{first} {second} {last}")
    upcard, *stock = (NAMES[card] for card in each(DECK & ~used))
    turns = [move for card in stock[:28] for move in ("draw", f"discard {card}")]
    dealt = {"first": first, "second": second, "upcard": upcard}
    dealt["stock"] = " ".join([*stock[:28], last])
    return match("pass", "pass", *turns, "draw", under=under or rules(fiftieth_card=True), **dealt)


def casual_move(position, chance):
    """A legal move, usually a sensible one, so that hands end in every way."""
    moves, table = position.legal_moves(), position.table
    held = position.held[table.turn]
    if chance.random() < 0.1:
        return chance.choice(moves)
    if table.phase != "discard":
        return (
            moves[0]
            if least_deadwood(held | 1 << table.pile[-1]) < least_deadwood(held)
            else moves[-1]
        )
    if moves[-1].kind != "discard" and chance.random() < 0.6:
        return moves[-1]
    return min(
        moves, key=lambda m: least_deadwood(held ^ 1 << m.card) if m.kind == "discard" else 99
    )


def casual_match(under, seed, most_moves=100_000):
    chance, state = random.Random(seed), Match.start(under)
    for _ in range(most_moves):
        if state.over:
            break
        if not state.hands or state.hand.finished:
            state = state.deal_from(str(seed))
        else:
            state = state.play(casual_move(state.hand, chance))
    return state
