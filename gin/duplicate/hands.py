"""Deals the hands of a challenge, writes a player's moves, and replays them against the bot.

All of it is part of the link format, as the bot's play is, so none of it may change.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from secrets import token_hex
from string import ascii_letters

from gin import bots
from gin.bots.thinking import Thinking
from gin.engine.cards import Card, each, mask_of
from gin.engine.errors import GinError, Malformed
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from gin.engine.rules import KEYS, MATCH, PRESETS, Rules
from gin.engine.seats import SEATS
from gin.engine.shuffle import deck_for, first_dealer
from gin.engine.view import HandView, View
from gin.profile.contests import ContestEntry, ContestTerms

SEAT = SEATS[0]  # every player's
LEVEL: bots.Level = "intermediate"

# A move is a digit for one of these, a card's letter for a discard, or for a knock "!", the
# discard, and each meld after a dash.
_BARE = (PASS, TAKE, DRAW, BIG_GIN)
_MOVE = re.compile(r"[0-3a-zA-Z]|![a-zA-Z](?:-[a-zA-Z]+)*")


def new_terms(
    hands: int, rules: Rules, host: str, event: str = "", season: str = ""
) -> ContestTerms:
    """Terms with fresh cards. Each hand stands alone, so house rules about a match are left out."""
    of_match = ["next_dealer", *(key for key in KEYS if KEYS[key].place[0] is MATCH)]
    usual = {key: getattr(PRESETS[rules.preset], key) for key in of_match}
    return ContestTerms(token_hex(8), hands, rules._replace(**usual), host, event, season)


def deal(terms: ContestTerms, index: int) -> Match:
    """The hand with this index, as a match of its own at 0–0. The deal alternates."""
    # Too long for a deal code, so no ordinary match can be made to show these cards.
    code = "duplicate/" + sha256(terms.seed.encode(errors="replace")).hexdigest()
    dealer = SEATS[(first_dealer(code) + index) % 2]
    return Match.start(terms.rules).deal(dealer, deck_for(code, index + 1, dealer))


def points_in(hand: Hand) -> int:
    """What the player won, or lost if it is negative."""
    return hand.result.points_for(SEAT)


def write_moves(hand: Hand) -> str:
    """The player's moves. The bot's follow from them."""
    both = zip(hand.moves, HandView.of(hand, SEAT).events(), strict=True)
    return "".join(_write_move(move) for move, event in both if event.seat == SEAT)


def _write_move(move: Move) -> str:
    if move in _BARE:
        return str(_BARE.index(move))
    groups = [[move.card], *map(each, move.melds or ())]
    letters = "-".join("".join(ascii_letters[card] for card in group) for group in groups)
    return f"!{letters}" if move.kind == "knock" else letters


def _read_move(text: str) -> Move:
    if text.isdigit():
        return _BARE[int(text)]
    (card,), *melds = map(_cards, text.lstrip("!").split("-"))
    return Move("knock" if text[0] == "!" else "discard", card, tuple(map(mask_of, melds)) or None)


def _cards(letters: str) -> Iterable[Card]:
    return (Card(ascii_letters.index(letter)) for letter in letters)


def answered(match: Match) -> Match:
    """The match once the bot has had its turn, if it is the bot's."""
    while not match.hand.finished and match.hand.table.turn != SEAT:
        match = match.play(bots.choose(LEVEL, View.of(match, 1 - SEAT)))
    return match


def replay(terms: ContestTerms, index: int, moves: str) -> Match:
    """One hand, up to its end or the player's next move. Raises a GinError for a wrong move."""
    match = answered(deal(terms, index))
    try:
        if _MOVE.sub("", moves):
            raise Malformed("a result is damaged")
        for text in _MOVE.findall(moves):
            match = answered(match.play(_read_move(text)))
    except GinError as error:
        # Without the cause, which could name a card to someone who has yet to play the hand.
        raise Malformed("hand {hand} cannot have been played so", hand=index + 1) from error
    return match


def scored(terms: ContestTerms, entry: ContestEntry) -> Thinking[ContestEntry]:
    """Returns the entry with the points that its moves earn, or raises a GinError."""
    points = []
    for index, moves in enumerate(entry.moves[: terms.hands]):
        if (hand := replay(terms, index, moves).hand).finished:
            points.append(points_in(hand))
        yield
    if not len(points) == len(entry.moves) == terms.hands:
        raise Malformed("its hands were not played to the end")
    return entry._replace(points=tuple(points))
