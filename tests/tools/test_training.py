import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from gin.arena.sides import BuiltIn
from gin.bots import position as at
from gin.bots.master import network, weights
from gin.engine.cards import mask_of
from gin.engine.hand import Hand
from gin.engine.melds import arrangements, least_deadwood
from gin.engine.scoring import Standing
from gin.engine.showdown import settle
from tests.engine.deals import rules
from tools.training import duel, players, referee, selfplay, train, vectors
from tools.training.compiler import compiled
from tools.training.entrants import ENTRANTS, prepare
from tools.training.forks import Deal, play_line
from tools.training.game import LOG_SIZE, TO_THE_END
from tools.training.learner import Learner
from tools.training.rollouts import Referee, views_along
from tools.training.seats import integers, new_player, shipped
from tools.training.shorts import shorts

PAIRINGS = [
    ("master", "simple", rules("tournament")),
    ("patient", "master", rules("modern")),
    ("master", "expert", rules("oklahoma", target=100, ace_limit=1)),
    ("master", "intermediate", rules(hollywood=True, gin_bonus=90, target=60)),
    ("beginner", "intermediate", rules()),
]


def played(names, under, code):
    entrants = [ENTRANTS[name] for name in names]
    return duel.play_match(
        entrants, [new_player(e.style, shipped()) for e in entrants], under, code
    )


@pytest.mark.parametrize(
    "house",
    [{"eleven_cards": True}, {"fiftieth_card": True}, {"gin_boxes": 1}, {"undercut_boxes": 2}],
)
def test_a_rule_that_the_trainer_does_not_play_is_refused_by_name(house):
    with pytest.raises(ValueError, match=f"does not play {next(iter(house))}"):
        played(("simple", "simple"), rules(**house), "refused")


@pytest.mark.slow
def test_compiled_bots_make_the_shipped_moves():
    for *names, under in PAIRINGS:
        match = played(names, under, "agreement")
        for index, hand in enumerate(match.hands):
            for number, move in enumerate(hand.moves):
                now = match.rewound(index, number)
                seat = now.hand.table.turn
                assert BuiltIn(names[seat]).move(now, seat) == move


@pytest.mark.slow
def test_training_resumes_exactly(monkeypatch):
    for name, value in {"PAIRS": 300, "BATCH": 64, "BELIEF_BATCH": 256}.items():
        monkeypatch.setattr(train, name, value)
    with ThreadPoolExecutor(2) as pool:
        straight, resumed = train.Training(7), train.Training(7)
        untrained = straight.weights()
        for _ in range(2):
            straight.play_round(pool)
        vars(resumed).update(pickle.loads(pickle.dumps(vars(straight))))
        straight.play_round(pool)
        resumed.play_round(pool)
    assert weights.encode(*resumed.weights()) == weights.encode(*straight.weights())
    assert all((a != b).any() for a, b in zip(straight.weights(), untrained, strict=True))


@pytest.mark.slow
def test_the_referee_shows_the_coach_the_hand_that_it_plays_out():
    under = rules()
    judge = Referee(under, "views")
    for number in range(20):
        deck = random.Random(number).sample(range(52), 52)
        for seat, player in enumerate(judge.players):
            prepare(ENTRANTS["judge"], player, under, deck[20], Standing.start(under), seat, 0)
        log = integers(LOG_SIZE)
        _, size = play_line(judge.players, Deal(np.array(deck), True, [0, 0]), log, 0, TO_THE_END)
        *_, last = views_along(Hand.deal(under, 1, tuple(deck)), log[:size].tolist())
        assert last.cards == judge.players[last.seat].p[at.HAND] | 1 << log[size - 1] % at.KNOCK


def test_patient_is_kept_out_of_training():
    chance = random.Random(1)
    kinds = {selfplay.pick_opponent(chance).style.kind for _ in range(2000)}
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


def compiled_outputs(flat, shape, context, inputs, how="forward"):
    run, out = vectors.new_run(flat, *shape), integers(network.OUTPUTS)
    compiled(vectors.prime)(run, np.array(context))
    compiled(getattr(vectors, how))(run, np.array(inputs), out)
    return out.tolist()


@pytest.mark.slow
@pytest.mark.parametrize("width", [64, 256, 320, 1024])
@pytest.mark.parametrize(
    ("how", "inputs"), [("forward", [0, 700, 3, 256, 90]), ("forward_sparse", [0, 3, 3])]
)
def test_the_compiled_layers_equal_the_plain_ones_at_any_width(width, how, inputs):
    chance, shape, context = random.Random(width), (3, 5, width), [-300, 0, 512]
    flat = [chance.randint(-200, 200) for _ in range(network.size_of(*shape))]
    run, out = network.Run(network.NeuralNetwork(flat, *shape)), []
    network.prime(run, context)
    getattr(network, how)(run, inputs, out)
    assert compiled_outputs(flat, shape, context, inputs, how) == out


def test_a_shape_that_the_compiled_layers_cannot_take_is_refused():
    with pytest.raises(ValueError, match="multiple of 64, not 96"):
        vectors.new_run([0] * network.size_of(3, 5, 96), 3, 5, 96)
    with pytest.raises(ValueError, match="weights, not 10"):
        vectors.new_run([0] * 10, 3, 5, 64)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("weight", "context", "own"),
    [(1, 1 << 24, 0), (1, 0, -(1 << 24)), (1001, 256, 256), (201, 256, 256)],
    ids=["context", "inputs", "second layer", "last layer"],
)
def test_a_sum_that_float32_would_round_is_refused(weight, context, own):
    flat = [weight] * network.size_of(3, 5, 64)
    with pytest.raises(OverflowError, match="float32 is not exact"):
        compiled_outputs(flat, (3, 5, 64), [context] * 3, [own] * 5)


@pytest.mark.parametrize("weight", [64.0, -64.1, float("nan")])
def test_a_weight_past_16_bits_is_refused(weight):
    learner = Learner((3, 5, 64), [0] * network.size_of(3, 5, 64))
    learner.layers[1].average[0, 0] = weight
    with pytest.raises(OverflowError, match="the weights .* past 16 bits"):
        learner.quantised()


def test_a_sample_past_16_bits_is_refused():
    assert shorts(np.array([-32768, 32767]), "the samples").tolist() == [-32768, 32767]
    with pytest.raises(OverflowError, match="from 0 to 32768"):
        shorts(np.array([0, 32768]), "the samples")


def test_a_run_is_not_resumed_with_other_inputs(tmp_path):
    checkpoint = tmp_path / "checkpoint.pickle"
    checkpoint.write_bytes(pickle.dumps({"layout": b"another"}))
    with pytest.raises(SystemExit, match="other inputs"):
        train._resume(checkpoint, train.Training(1))
