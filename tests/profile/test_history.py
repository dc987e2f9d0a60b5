import json
import random
from functools import reduce

import pytest

from gin.engine.errors import GinError, Malformed, NewerVersion
from gin.engine.match import Ended
from gin.engine.record import Record
from gin.profile.matches import FINISHED
from gin.profile.statistics import Filter, Overview, rule_set, select, totals, totals_by
from gin.store.merging import decode
from tests.engine.deals import deck, match, play
from tests.profile.matches import quick_win, read_entry, row_of

ROW = row_of(quick_win())
WON = read_entry(ROW.head)
LOST = WON._replace(result="lost", hands_won=0)


def entry(record):
    return read_entry(row_of(record).head)


def test_an_entry_is_told_from_the_players_seat():
    assert (WON.result, WON.my_total, WON.their_total, WON.hands_won) == ("won", 284, 0, 1)
    other = entry(quick_win(seat=1))
    assert (other.result, other.my_total, other.their_total, other.hands_won) == ("lost", 0, 284, 0)


def test_gins_and_undercuts_are_counted_for_whoever_scored_them():
    played = match("take", "knock TS", upcard="7H")  # seat 0 goes gin, and deals next
    tied = deck("4H 5H 6H 9C 9D 9S JS QS KS TD", "2C 2D 2S TC JC QC 6D 7D 8D 5S", "5C")
    played = play(played.deal(0, tied), "take", "knock TD")._replace(ended=Ended("resigned", 0))
    mine, theirs = (entry(Record(played, {"seat": seat})) for seat in (0, 1))
    assert (mine.hands, mine.gins, mine.undercuts, mine.undercuts_against) == (2, 1, 1, 0)
    assert (theirs.gins, theirs.undercuts, theirs.undercuts_against) == (0, 0, 1)


def test_helped_and_online_matches_count_unless_filtered_out():
    online = entry(quick_win(level=None, opponent="Guest"))
    helped = entry(quick_win(help=["hint"]))
    everything = [WON, online, helped]
    assert select(everything, Filter()) == everything
    assert select(everything, Filter(unaided=True)) == [WON, online]
    assert select(everything, Filter("online")) == [online]


def test_any_meta_gives_an_entry_and_the_same_id_each_time():
    odd = Record(quick_win().match, {"id": 7, "seat": [], "level": {}, "finished": 1, "help": 0})
    assert entry(odd).id == entry(odd).id != ""
    assert entry(Record(match(), {})).result == "unfinished"


@pytest.mark.parametrize("damage", [{"hands": "1"}, {"gins": -1}, {"helped": None}, {"version": 0}])
def test_a_damaged_entry_is_worked_out_again_from_its_record(damage):
    text = json.dumps(json.loads(ROW.head) | damage)
    with pytest.raises(Malformed):
        read_entry(text)
    assert FINISHED.row(decode(FINISHED, ROW._replace(head=text))) == ROW


def test_a_newer_entry_or_a_damaged_record_is_not_repaired():
    with pytest.raises(NewerVersion):
        decode(FINISHED, ROW._replace(head='{"version": 2}'))
    with pytest.raises(GinError, match="not valid JSON"):
        decode(FINISHED, ROW._replace(body=ROW.body[:-9]))


def test_streaks_skip_void_matches():
    void = WON._replace(result="void")
    counted = totals([WON, WON, WON, LOST, WON, void, WON])
    assert (counted.matches, counted.won, counted.streak, counted.best_streak) == (6, 5, 2, 3)
    assert (counted.hands, counted.hands_won) == (6, 5)
    assert not any(totals([]))


def test_levels_and_rule_sets_are_counted_separately():
    plain = LOST._replace(house_rules=False, level="master")
    groups = totals_by([WON, plain, plain], rule_set)
    assert {name: group[:2] for name, group in groups.items()} == {
        "house": (1, 1),
        "classic": (2, 0),
    }
    assert select([WON, plain], Filter("master")) == [plain]
    assert select([WON, plain], Filter(rules="house")) == [WON]


def test_an_overview_kept_match_by_match_equals_one_worked_out_afresh():
    rng, kinds = random.Random(1), [WON, WON._replace(helped=True), LOST]
    kinds += [WON._replace(result="void"), LOST._replace(level="", house_rules=False)]
    entries = rng.choices(kinds, k=120)
    assert reduce(Overview.after, entries, Overview.of([])) == Overview.of(entries)
