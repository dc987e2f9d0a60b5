"""A view as the JSON that bots in other programs are given."""

from functools import lru_cache
from typing import Any

from gin.engine.cards import NAMES, UNKNOWN, Card, Cards, names
from gin.engine.errors import GinError, IllegalMove, Malformed, Phrase
from gin.engine.fields import cards_field, field, pair_field, seat_field
from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.moves import play_all
from gin.engine.notation import one_card, parse_cards
from gin.engine.rules import Rules, rules_from_json, rules_to_json
from gin.engine.scoring import Game, Standing, standings
from gin.engine.seats import Seat
from gin.engine.summary import boxes_to_json, game_to_json
from gin.engine.table import FULL_STOCK
from gin.engine.view import RECALLED_HANDS, HandView, View


def view_to_json(match: Match, seat: Seat) -> dict[str, Any]:
    before = standings(match.rules, (hand.result for hand in match.hands))
    earlier = [_entry(hand, seat, before[i], True) for i, hand in enumerate(match.hands[:-1])]
    return _entry(match.hand, seat, match.standing, match.hand.finished) | {"earlier": earlier}


def _entry(hand: Hand, seat: Seat, standing: Standing, with_shown: bool) -> dict[str, Any]:
    view = HandView.of(hand, seat)
    data = {
        "rules": rules_to_json(view.table.rules),
        "seat": seat,
        "scores": list(standing.scores),
        "hands_won": list(standing.hands_won),
        "dealer": view.table.dealer,
        "dealt": names(view.dealt),
        "upcard": None if view.table.upcard == UNKNOWN else NAMES[view.table.upcard],
        "moves": [str(move) for move in view.moves],
    }
    if view.table.rules.hollywood:
        data["games"] = [game_to_json(game) for game in standing.games]
    else:
        data |= boxes_to_json(standing.games[0])
    if with_shown:
        data["shown"] = names(view.shown)
    return data


def view_from_json(data: object) -> View:
    """Reads a view. Only its last RECALLED_HANDS earlier hands are read and checked."""
    rules, seat = rules_from_json(field(data, "rules", dict)), seat_field(data, "seat")
    if isinstance(data, dict) and _lacks_moves(data):
        raise Malformed('"moves" is missing: a view lists them all, and a position has a "hand"')
    entries, earlier = field(data, "earlier", list, []), []
    forgotten = max(0, len(entries) - RECALLED_HANDS)
    for number, entry in enumerate(entries[forgotten:], forgotten + 1):
        try:
            earlier.append(_hand(entry, rules, seat))
        except GinError as error:
            placed = Phrase("earlier hand {hand}: {cause}", hand=number, cause=error)
            raise error.of(placed) from None
    return View(_hand(data, rules, seat), _standing(data, rules), tuple(earlier))


def view_to_move(data: object) -> View:
    """Reads a view, and raises IllegalMove unless its seat has a move to make."""
    view = view_from_json(data)
    if view.hand.table.phase == "over":
        raise IllegalMove("the hand is over")
    if not view.hand.my_turn:
        raise IllegalMove("it is not seat {seat}'s turn", seat=view.seat)
    return view


def _lacks_moves(data: dict[str, Any]) -> bool:
    """Whether "moves" is missing, or is empty although other fields describe a later turn."""
    later = data.get("stock") not in (None, FULL_STOCK) or bool(data.get("theirs"))
    return data.get("moves") is None or (data["moves"] == [] and later)


def _hand(data: object, rules: Rules, seat: Seat) -> HandView:
    dealt, upcard = _dealt(data, rules, seat)
    start = HandView.start(rules, seat, seat_field(data, "dealer"), dealt, upcard)
    moves = field(data, "moves", list)
    # A move that is not text cannot be a cache's key, and is refused in its turn.
    replay = _replay if all(type(move) is str for move in moves) else _replay.__wrapped__
    view = replay(start, tuple(moves))
    over = isinstance(data, dict) and "shown" in data and not view.my_turn
    shown = parse_cards(cards_field(data, "shown", ""))
    return view.finished(shown) if over else view._replace(shown=shown)


@lru_cache(4 * RECALLED_HANDS)  # every view of a hand repeats the hands before it
def _replay(start: HandView, moves: tuple[object, ...]) -> HandView:
    return play_all(start, HandView.after, moves)


def _dealt(data: object, rules: Rules, seat: Seat) -> tuple[Cards, Card]:
    dealt = parse_cards(cards_field(data, "dealt"))
    if not rules.eleven_cards:
        upcard = one_card(field(data, "upcard", str))
        if dealt.bit_count() != 10 or dealt >> upcard & 1:
            raise Malformed('"dealt" must be ten cards, without the upcard')
        return dealt, upcard
    opens = seat != seat_field(data, "dealer")
    if opens and dealt.bit_count() == 10:  # the eleventh may stand in the upcard's place
        dealt |= parse_cards(cards_field(data, "upcard", ""))
    if dealt.bit_count() != 10 + opens:
        raise Malformed('"dealt" must be eleven cards for the non-dealer, and ten for the dealer')
    return dealt, UNKNOWN


def _standing(data: object, rules: Rules) -> Standing:
    entries = field(data, "games", list, []) if rules.hollywood else []
    if len(entries) not in (0, 3):
        raise Malformed('"games" must list three games')
    games = [_game(entry, rules) for entry in entries or [data]]
    if rules.hollywood and not entries:
        games += [Game(), Game()]
    return Standing(tuple(games), pair_field(data, "hands_won"))


def _game(data: object, rules: Rules) -> Game:
    game = Game(pair_field(data, "scores"), pair_field(data, "hands_won"))
    if field(data, "extra_boxes", list, []):
        game = game._replace(extra_boxes=pair_field(data, "extra_boxes"))
    return game.closed(rules)
