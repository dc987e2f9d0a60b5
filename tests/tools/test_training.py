"""All that needs the compiled players is one test, because compiling is most of its cost."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor

from gin.arena.sides import BuiltIn
from gin.bots import position as at
from gin.bots.master import weights
from gin.engine.cards import mask_of
from gin.engine.melds import arrangements, least_deadwood
from gin.engine.showdown import settle
from tests.engine.deals import rules
from tools.training import duel, measure, players, referee, selfplay, train
from tools.training.seats import new_player

PAIRINGS = [
    ("master", "simple", rules("tournament")),
    ("patient", "master", rules("modern")),
    ("master", "expert", rules("oklahoma", target=100)),
    ("beginner", "intermediate", rules()),
]


def test_compiled_bots_make_the_shipped_moves_and_training_resumes_exactly(monkeypatch):
    shipped = weights.decode(measure.SHIPPED.read_bytes())
    for *names, under in PAIRINGS:
        entrants = [measure.ENTRANTS[name] for name in names]
        seats = [new_player(entrant.style, shipped) for entrant in entrants]
        played = duel.play_match(entrants, seats, under, "agreement")
        for index, hand in enumerate(played.hands):
            for number, move in enumerate(hand.moves):
                now = played.rewound(index, number)
                seat = now.hand.table.turn
                assert BuiltIn(names[seat]).move(now, seat) == move

    monkeypatch.setattr(train, "ROWS", 600)
    with ThreadPoolExecutor(2) as pool:
        straight, resumed = train.Training(7, 3), train.Training(7, 3)
        untrained = weights.encode(*straight.weights())
        for _ in range(2):
            straight.play_round(pool)
        vars(resumed).update(pickle.loads(pickle.dumps(vars(straight))))
        straight.play_round(pool)
        resumed.play_round(pool)
    assert weights.encode(*resumed.weights()) == weights.encode(*straight.weights()) != untrained


def test_patient_is_kept_out_of_training():
    chance = random.Random(1)
    kinds = {selfplay.pick_opponent(chance).kind for _ in range(2000)}
    assert players.SIMPLE in kinds and players.PATIENT not in kinds


def test_the_quick_referee_agrees_with_the_engine():
    chance, under, checked = random.Random(1), rules("modern"), 0
    p = [0] * at.SIZE
    p[at.GIN_BONUS], p[at.UNDERCUT_BONUS] = under.gin_bonus, under.undercut_bonus
    while checked < 300:
        dealt = chance.sample([card for card in range(52) if card % 13 < 7], 20)
        hand, other = mask_of(dealt[:10]), mask_of(dealt[10:])
        if least_deadwood(hand) <= 15 and len(ways := arrangements(hand)) == 1:
            result = settle(under, 1, 0, hand, ways[0], other)
            signed = -result.points if result.winner else result.points
            assert referee.knock_result(p, hand, other) == signed
            checked += 1
