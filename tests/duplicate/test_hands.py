from hashlib import sha256
from itertools import count

import pytest

from gin import bots
from gin.bots.thinking import finish
from gin.duplicate.hands import LEVEL, SEAT, deal, new_terms, replay, scored, write_moves
from gin.engine.errors import GinError
from gin.engine.melds import arrangements, least_deadwood, melded, points_of
from gin.engine.rules import PRESETS, Rules
from gin.engine.view import View
from tests.duplicate.players import TERMS, entry_by, play_hand

# Fixed here, so that a new preset or rule does not disturb the test.
RULES = [
    *(PRESETS[name] for name in ("classic", "modern", "tournament", "oklahoma", "straight")),
    Rules(eleven_cards=True, knock_limit=25, big_gin_bonus=10),
    Rules(fiftieth_card=True, knock_limit=1, upcard_offer=False),
    Rules(knock_limit=0, big_gin_bonus=50),
    Rules(knock_limit=0, big_gin_bonus=20, fiftieth_card=True),
    Rules(upcard_sets_limit=True, ace_limit=1, tie_undercuts=False),
]


def erratic(seed):
    """A player who depends on no bot: mostly sheds deadwood, and knocks with any legal melds."""
    steps = count()

    def choose(view):
        dice, hand = sha256(f"{seed}/{next(steps)}".encode()).digest(), view.hand
        moves = sorted(hand.legal_moves(), key=str)
        if hand.table.phase == "discard" and dice[0] % 8:
            moves.sort(key=lambda move: (_left(hand.cards, move), move.kind == "discard"))
            moves = moves[:2]
        move = moves[dice[1] % len(moves)]
        if move.kind != "knock":
            return move
        kept = hand.cards ^ 1 << move.card
        ways = [w for w in arrangements(kept) if points_of(kept ^ melded(w)) <= hand.table.limit]
        return move._replace(melds=sorted(ways)[dice[2] % len(ways)])

    return choose


def _left(cards, move):
    return 0 if move.kind == "big-gin" else least_deadwood(cards ^ 1 << move.card)


@pytest.fixture(scope="module")
def played():
    every = (TERMS._replace(seed=f"pin{n}", rules=rules) for n, rules in enumerate(RULES))
    return [
        (terms, index, play_hand(terms, index, erratic(f"{terms.seed}/{index}")))
        for terms in every
        for index in range(40)
    ]


def test_the_deal_and_the_bots_play_never_change(played):
    """Links hold only the player's moves. If this fails, links that people have sent would break.

    Do not update the digest: keep the old play for the old links, and give links a new version.
    """
    lines = [f"{h.deck} {[str(m) for m in h.moves]} {h.result[:3]}" for _, _, h in played]
    outcomes = {hand.result.outcome for _, _, hand in played}
    assert outcomes >= {"knock", "undercut", "gin", "big-gin", "cancelled"}
    assert sha256("\n".join(lines).encode()).hexdigest()[:16] == "d69ab4d968365b86"


def test_the_players_moves_alone_give_the_whole_hand_again(played):
    for terms, index, hand in played[::3]:
        assert replay(terms, index, write_moves(hand)).hand == hand


def test_the_bot_minds_neither_the_score_nor_earlier_hands(played):
    """The table shows it a running total, and a replay does not."""
    (terms, _, earlier), (_, _, hand) = played[:2]
    match = deal(terms, 0).with_hand(earlier)
    match = match._replace(standing=match.standing.add(terms.rules, SEAT, 40))
    for position, move in zip(hand.positions(), hand.moves, strict=False):
        if position.table.turn != SEAT:
            view = View.of(match._replace(hands=(earlier, position)), 1 - SEAT)
            assert bots.choose(LEVEL, view) == move


def test_the_deal_alternates_and_no_deal_code_gives_the_cards():
    assert sorted(deal(TERMS, index).hand.table.dealer for index in range(4)) == [0, 0, 1, 1]
    assert deal(TERMS, 0).hand.deck != deal(TERMS, 0).start(Rules()).deal_from("test").hand.deck


def test_only_the_house_rules_of_a_hand_are_kept():
    rules = Rules(gin_bonus=30, target=5, hollywood=True, next_dealer="loser")
    assert new_terms(4, rules, "ann").rules == Rules(gin_bonus=30)


def test_points_come_from_the_moves():
    entry = entry_by("beginner", "Bob")
    assert finish(scored(TERMS, entry._replace(points=(99,) * 4))) == entry


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda moves: moves[:3], "not played to the end"),
        (lambda moves: (*moves, moves[0]), "not played to the end"),
        (lambda moves: (*moves[:3], moves[3][:2]), "not played to the end"),
        (lambda moves: (moves[0] + "2", *moves[1:]), "hand 1 cannot"),
        (lambda moves: (moves[0], "3", *moves[2:]), "hand 2 cannot"),
        (lambda moves: (moves[0], moves[1] + "é", *moves[2:]), "hand 2 cannot"),
    ],
)
def test_moves_that_are_no_result_are_refused(change, cause):
    entry = entry_by("beginner", "Bob")
    with pytest.raises(GinError, match=cause):
        finish(scored(TERMS, entry._replace(moves=change(entry.moves))))
