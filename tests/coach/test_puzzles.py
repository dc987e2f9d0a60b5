"""What counts as a puzzle, the command that finds them, and the bundled set's format."""

import json
from collections import Counter
from itertools import product

import gin
from gin.bots.master.evaluation import Evaluation, Option, evaluate
from gin.bots.thinking import finish
from gin.coach.puzzle_set import GRADES, Puzzle, bundled, read_moves, write_position
from gin.coach.puzzles import missed, solution
from gin.engine.cards import UNKNOWN
from gin.engine.moves import parse_move
from gin.engine.record import Record, write_record
from gin.engine.view import View
from gin.profile.grades import KINDS
from tests.cli.commands import run
from tests.engine.deals import casual_match, match, rules

TO_DISCARD = View.of(match("take"), 0)


def rated(**losses):
    """An opinion in which each of these discards loses so much."""
    options = [Option(parse_move(f"discard {card}"), 0, -loss) for card, loss in losses.items()]
    return Evaluation(tuple(options), None, {})


def answers(**losses):
    found = solution(TO_DISCARD, rated(**losses))
    return found and ([str(move)[-2:] for move in found.answers], found.margin)


def test_a_puzzle_needs_a_gap_of_two_points_after_its_answers():
    assert answers(TS=0, JS=2, QS=9) == (["TS"], 2)
    assert answers(TS=0, JS=1.9, QS=9) is None
    assert answers(TS=0, JS=0.4, QS=3.4) == (["TS", "JS"], 3)
    assert answers(TS=0, JS=0.4, QS=2.2) is None
    assert answers(TS=0, JS=1, QS=9) is None


def test_a_forced_move_or_a_choice_of_many_good_ones_is_no_puzzle():
    assert answers(TS=0) is None
    assert answers(TS=0, JS=0, QS=0, KS=0, AC=9) is None


def test_only_a_wrong_move_misses_a_puzzle():
    opinion = rated(TS=0, JS=0.2, QS=5)
    assert missed(TO_DISCARD, opinion, parse_move("discard QS"))
    assert not missed(TO_DISCARD, opinion, parse_move("discard JS"))


def command(lines, *options):
    done = run("puzzles", "-", *options, stdin="\n".join(lines))
    return done.returncode, done.stdout


def test_the_command_s_puzzles_are_mistakes_and_agree_with_the_hint():
    played = casual_match(rules("oklahoma"), 3, most_moves=45)
    status, out = command([write_record(Record(played, {}))], "--json")
    puzzles = [json.loads(line) for line in out.splitlines()]
    assert status == 0 and len(puzzles) > 1
    for puzzle in puzzles:
        losses = {each["move"]: each["loss"] for each in gin.hint(puzzle["view"])["moves"]}
        worst = max(losses.pop(answer) for answer in puzzle["answers"])
        assert round(min(losses.values()) - worst, 1) == puzzle["margin"] >= 2
        assert puzzle["played"] not in puzzle["answers"]
        assert puzzle["played"] == str(played.hands[puzzle["hand"] - 1].moves[puzzle["move"] - 1])
        assert puzzle["themes"] and set(puzzle["themes"]) <= set(KINDS)


# The seven of hearts would have let seat 0 knock at once.
PASSED = write_record(Record(match("pass", first="4H 5H 6H 9C 9D 9S JS QS KS KC", upcard="7H"), {}))


def test_the_command_prints_nothing_for_a_record_with_none_and_reads_on_after_a_bad_one():
    lines = [write_record(Record(match(), {})), '{"format": "gin-record"}', PASSED]
    status, out = command(lines, "--json")
    bad, puzzle = map(json.loads, out.splitlines())
    assert (status, list(bad)) == (1, ["error"])
    assert (puzzle["answers"], puzzle["themes"]) == (["take"], ["missed-take"])


def test_the_command_tells_a_puzzle_in_words():
    _, out = command([PASSED])
    assert "Played: pass (missed-take)\n  Answer: take, by" in out


def test_a_written_position_gives_back_all_that_the_player_knew_and_no_more():
    played = casual_match(rules(), 5, most_moves=14)
    for moves in range(len(played.hands[0].moves)):
        position = played.rewound(0, moves)
        view = View.of(position, position.hand.table.turn).hand
        puzzle = Puzzle("feeding", "easy", "", write_position(view))
        again = puzzle.view.hand
        assert again.my_turn and again.events() == [
            event._replace(seat=event.seat ^ view.seat) for event in view.events()
        ]
        assert (again.cards, again.theirs, again.unseen) == (view.cards, view.theirs, view.unseen)
        assert not any(view.unseen >> c & 1 for c in puzzle.match.hand.deck if c != UNKNOWN)


def test_a_puzzle_s_id_is_fixed_by_its_position():
    position = "1/7C3D4D8DTDJDKD6HTSKS8C/t-KDd-4C"
    assert Puzzle("loose-take", "easy", "d", position).id == "a12fda69f2"
    assert Puzzle("missed-take", "hard", "t", position).id == "a12fda69f2"


def test_the_bundled_set_has_every_kind_at_every_difficulty():
    puzzles = bundled().values()
    counts = Counter((puzzle.kind, puzzle.grade) for puzzle in puzzles)
    assert len(puzzles) >= 500 and set(counts) == set(product(KINDS, GRADES))
    assert min(counts.values()) >= 20
    assert all(puzzle.view.hand.my_turn for puzzle in puzzles)


def test_the_bundled_answers_are_the_hint_s():
    """A sample, which is enough to show new weights: run `python -m tools.puzzles.mine` then."""
    for puzzle in list(bundled().values())[::13]:
        found = solution(puzzle.view, finish(evaluate(puzzle.view, every_draw=False)))
        assert found and {m[:2] for m in found.answers} == {
            m[:2] for m in read_moves(puzzle.answers)
        }
