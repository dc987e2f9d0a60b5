from itertools import combinations
from pathlib import Path

import pytest

from gin.profile.pads import Line
from gin.profile.round_robins import ROUND_ROBINS, SIZES, RoundRobin
from tests.engine.deals import rules


def robin(count):
    return RoundRobin("r", "", tuple("ABCDEFGHIJKLMNOP"[:count]), rules("tournament", target=10))


def table(count, *wins):
    """Each win is the winner, the loser and the margin. Gives the places and names."""
    played, pads = robin(count), {}
    for winner, loser, margin in wins:
        id = played.pad_id(sorted((winner, loser)))
        line = Line(knocker=int(winner > loser), own=1, other=margin + 1)
        pads[id] = played.blank_pad(id)._replace(lines=(line,))
    return " ".join(f"{row.place}{played.names[row.player]}" for row in played.table(pads))


@pytest.mark.parametrize("count", SIZES)
def test_everyone_meets_once_and_has_one_bye_if_the_number_is_odd(count):
    rounds, everyone = robin(count).rounds, list(range(count))
    met = sorted(pairing for each in rounds for pairing in each.pairings)
    assert met == list(combinations(everyone, 2))
    for pairings, bye in rounds:
        assert sorted(sum(pairings, () if bye is None else (bye,))) == everyone
    assert sorted(each.bye for each in rounds if each.bye is not None) == everyone * (count % 2)


def test_ties_go_to_wins_among_the_tied_then_to_the_margin_and_else_are_shared():
    wins = (1, 0, 10), (0, 2, 90), (0, 3, 90), (1, 2, 10), (3, 1, 50), (2, 3, 10)
    assert table(4, *wins) == "1B 2A 3C 4D"
    assert table(3, (0, 1, 10), (1, 2, 40), (2, 0, 20)) == "1B 2A 3C"
    assert table(3, (0, 1, 10), (1, 2, 10), (2, 0, 10)) == "1A 1B 1C"
    assert table(3, (2, 1, 9)) == "1A 1B 1C"  # an unfinished match


def test_the_first_version_opens_with_the_same_rounds():
    text = (Path(__file__).parents[1] / "fixtures/round-robin-1.json").read_text()
    stored = ROUND_ROBINS.format.load(text)
    assert stored.names[3] == "Zoë" and stored.rules == rules("tournament")
    assert stored.rounds[0] == ([(0, 3), (1, 2)], 4)
    assert next(iter(stored.matches)) == "c41f7a09e6b3d852.0.3"
