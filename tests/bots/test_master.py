import random
from pathlib import Path

import pytest

from gin import bots
from gin.bots import position as at
from gin.bots.master import evaluation as master
from gin.bots.master import inputs, network, stakes, weights
from gin.bots.master.evaluation import loss_of
from gin.bots.master.knock_melds import choose_melds
from gin.bots.master.memory import CERTAIN
from gin.bots.reading import read
from gin.bots.thinking import finish
from gin.engine.cards import each, parse_card
from gin.engine.errors import IllegalMove
from gin.engine.moves import DRAW
from gin.engine.scoring import Game, Standing
from gin.engine.view import View
from tests.bots.positions import positions, to_move
from tests.engine.deals import cards, match, play, rules

WEIGHTS = Path(weights.__file__).with_name(weights.FILE).read_bytes()


def evaluated(view):
    return finish(master.evaluate(view))


def with_scores(view, mine, theirs):
    scores = (theirs, mine) if view.seat else (mine, theirs)
    return view._replace(standing=Standing((Game(scores, (1, 1)),), (1, 1)))


@pytest.mark.parametrize("preset", ["modern", "oklahoma"])
def test_the_evaluation_ranks_every_legal_move_with_the_best_first(preset):
    for now in positions(("master", "intermediate"), rules(preset), "ranks", hands=2):
        view = to_move(now)
        options, beliefs, after_draw, _ = found = evaluated(view)
        assert sorted(o.move[:2] for o in options) == sorted(m[:2] for m in view.hand.legal_moves())
        assert found.options[0].score == found.options[0].points
        assert all(view.hand.check(o.move) == o.move for o in options)
        assert [o.score for o in options] == sorted((o.score for o in options), reverse=True)
        assert sum(beliefs.held) == pytest.approx(10, abs=0.1)
        assert all(beliefs.held[card] == 1 for card in each(view.hand.theirs))
        assert all(beliefs.held[card] == 0 for card in each(view.hand.cards))
        drawing = DRAW in view.hand.legal_moves()
        assert sorted(after_draw) == (each(view.hand.unseen) if drawing else [])


@pytest.mark.parametrize("preset", ["classic", "modern"])
@pytest.mark.parametrize("spare", ["8H", "9D"])  # the nine makes big gin
def test_the_evaluation_agrees_with_master_on_a_gin_that_melds_in_two_ways(preset, spare):
    dealt = {"first": f"4C 5C 6C 4D 4H 4S 6D 7D 8D {spare}", "upcard": "7C"}
    other = "2C 3H 5S 8C TC QC 3D 9S JH KD"
    view = to_move(match("take", under=rules(preset), second=other, **dealt))
    evaluation, move = evaluated(view), bots.choose("master", view)
    assert loss_of(view, evaluation, move) == 0
    assert evaluation.best.kind == move.kind and move.kind in ("knock", "big-gin")


def test_plain_knocks_are_rated_apart_from_big_gin():
    view = to_move(match("take", under=rules("modern"), upcard="7H"))
    options = evaluated(view).options
    assert sorted(o.move[:2] for o in options) == sorted(m[:2] for m in view.hand.legal_moves())
    assert options[0].move.kind == "big-gin" and options[0].points > options[1].points


def test_a_draw_is_worth_the_mean_of_what_it_may_bring():
    (draw,), beliefs, after_draw, _ = evaluated(to_move(match("pass", "pass")))
    mean = sum(beliefs.drawn[card] * points for card, points in after_draw.items())
    assert draw.points == pytest.approx(mean, abs=0.01)


def test_there_is_no_evaluation_out_of_turn():
    with pytest.raises(IllegalMove, match="no move to make"):
        evaluated(View.of(match(), 1))


def test_a_good_deal_is_worth_more_than_a_bad_one_in_either_seat():
    good, bad = "4H 5H 6H 9C 9D 9S JS QS AH 2D", "2C 4C 6C 8H TC QC 3D 5S 7D KD"
    deals = match(first=good, second=bad), match(first=bad, second=good)
    for seat in (0, 1):
        values = [finish(master.dealt_value(View.of(deal, seat))) for deal in deals]
        assert values[seat] > values[1 - seat] + 10


def test_a_doubled_hand_is_worth_twice_as_much(monkeypatch):
    def whatever_the_score(p, *_):
        yield
        return stakes.for_points(p, strong=True)

    monkeypatch.setattr(stakes, "for_match", whatever_the_score)

    def value(**house):
        view = to_move(match(upcard="8S", under=rules(**house)))
        return evaluated(view).options[0].points

    assert value(spades_double=True) == pytest.approx(2 * value())


def test_a_take_is_read_as_a_sign_of_its_neighbours():
    dealt = {"first": "AC 2D 3S 4C KD KH QS JC TD 7H", "second": "7C 7D 2S 4S 6S 8C TC QC AH 3H"}
    start = ["pass", "pass", "draw", "discard 7H"]
    took, passed = (
        evaluated(to_move(match(*start, how, "discard QC", upcard="KS", stock="9S 9C", **dealt)))
        for how in ("take", "draw")
    )
    for card in each(cards("7C 7D 7S 6H 8H")):
        assert took.beliefs.held[card] > passed.beliefs.held[card] + 0.1
        assert took.beliefs.wanted[card] > passed.beliefs.wanted[card] + 0.1


def knock_lead(view):
    options = evaluated(view).options
    best = {
        kind: max(o.score for o in options if o.move.kind == kind) for kind in ("knock", "discard")
    }
    return best["knock"] - best["discard"]


MAY_KNOCK = {
    "first": "4H 5H 6H 7C 8C 9C 9S TS JS KD",
    "second": "2C 4C 6S 8D TC QC 3D 5D 7D KH",
    "upcard": "2D",
}


def test_larger_bonuses_make_master_more_patient():
    def lead(bonus):
        under = rules(gin_bonus=bonus, undercut_bonus=bonus, target=500)
        return knock_lead(to_move(match("take", under=under, **MAY_KNOCK)))

    assert lead(0) > lead(50) + 3


def test_master_knocks_for_the_few_points_that_win_the_match():
    view = to_move(match("take", under=rules("tournament"), **MAY_KNOCK))
    for theirs in (0, 50, 95):
        assert bots.choose("master", with_scores(view, 95, theirs)).kind == "knock"
    assert bots.choose("master", with_scores(view, 0, 95)).kind == "discard"  # it needs the gin


def test_a_declined_knock_is_remembered():
    waiter = "2C 3C 4C 8C 8D 8H JD QD KD 3S"
    now = match(
        "pass",
        "pass",
        "draw",
        "discard KH",
        "draw",
        "discard QH",
        "draw",
        second=waiter,
        stock="KH QH AD",
    )
    now = play(now, "knock TS").deal_from("next")
    habits = read(View.of(now, 0), with_habits=True)
    assert (habits[at.HANDS], habits[at.DECLINED], habits[at.KNOCKS]) == (1, 1, 0)
    habits = read(View.of(now, 1), with_habits=True)
    assert (habits[at.HANDS], habits[at.DECLINED], habits[at.KNOCKS]) == (1, 0, 1)


def test_melds_are_shown_so_as_to_block_the_likely_layoff():
    hand, loose = cards("5H 6H 7H 8H 8C 8D 8S AC 2D 3S"), [0] * 52
    loose[parse_card("9H")] = CERTAIN // 2
    assert set(choose_melds(hand, 10, loose)) == {cards("5H 6H 7H"), cards("8H 8C 8D 8S")}


def test_some_deadwood_is_given_up_to_block_a_layoff():
    hand, loose = cards("2C 3C 4C 2D 2H KS KD KH AS AD"), [0] * 52
    assert cards("2C 3C 4C") in choose_melds(hand, 10, loose)
    loose[parse_card("5C")] = CERTAIN
    assert cards("2C 2D 2H") in choose_melds(hand, 10, loose)
    assert cards("2C 3C 4C") in choose_melds(hand, 8, loose)  # the other way is over the limit


def test_the_packed_network_equals_plain_arithmetic():
    chance, shape = random.Random(1), (3, 5, 64)
    layers = [
        [[chance.randint(-400, 400) for _ in range(columns)] for _ in range(rows)]
        for rows, columns in network.layer_shapes(*shape)
    ]
    flat = [weight for layer in layers for row in layer for weight in row]
    run, out = network.Run(network.NeuralNetwork(flat, *shape)), []
    inputs, context = [0, 700, 3, 256, 90], [-300, 0, 512]
    network.prime(run, context)
    network.forward(run, inputs, out)

    x = inputs + context
    for layer in layers:
        sums = [
            sum(a * w for a, w in zip([*x, 256], column, strict=True))
            for column in zip(*layer, strict=True)
        ]
        x = [max(0, total) // 512 for total in sums]
    assert out == [total // 32 for total in sums]


def test_the_weights_are_small_and_round_trip():
    assert len(WEIGHTS) <= 500_000
    assert weights.encode(*weights.decode(WEIGHTS)) == WEIGHTS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a file of weights"),
        (WEIGHTS[:-2], "cut short"),
        (WEIGHTS[:4] + b"\3\0" + WEIGHTS[6:], "format 3"),
    ],
    ids=["empty", "short", "newer"],
)
def test_bad_weights_are_named(data, cause):
    with pytest.raises(ValueError, match=cause):
        weights.decode(data)


def test_weights_are_refused_once_two_inputs_change_places(monkeypatch):
    first, second = inputs.GIN_BONUS, inputs.UNDERCUT_BONUS
    monkeypatch.setattr(inputs, "GIN_BONUS", second)
    monkeypatch.setattr(inputs, "UNDERCUT_BONUS", first)
    with pytest.raises(ValueError, match="another layout of the inputs"):
        weights.decode(WEIGHTS)


def test_weights_that_the_file_cannot_hold_are_refused():
    belief, value = weights.decode(WEIGHTS)
    with pytest.raises(OverflowError, match="16 bits"):
        weights.encode(belief, [1 << 15, *value[1:]])
    with pytest.raises(ValueError, match=f"has {len(belief)} weights"):
        weights.encode(value, belief)


@pytest.mark.parametrize(
    ("weight", "context", "own"),
    [(100, 1 << 26, 0), (100, 0, -(1 << 26)), (30_000, 256, 256), (3_000, 256, 256)],
    ids=["context", "inputs", "second layer", "last layer"],
)
def test_the_packed_network_refuses_a_sum_that_would_spill(weight, context, own):
    shape = 3, 5, 64
    run = network.Run(network.NeuralNetwork([weight] * network.size_of(*shape), *shape))
    with pytest.raises(OverflowError, match="32 bits"):
        network.prime(run, [context] * 3)
        network.forward(run, [own] * 5, [])


def test_interleaved_decisions_do_not_disturb_each_other():
    views = [to_move(match("pass", "pass")), to_move(match("pass", "pass", "draw"))]
    paused = master.evaluate(views[0])
    for _ in range(10):
        next(paused)
    evaluated(views[1])
    assert finish(paused) == evaluated(views[0])
