"""Links, and what they choose for a visit."""

from urllib.parse import parse_qsl

import pytest

from gin.coach.fingerprint import fingerprint
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import Rules
from gin.profile.settings import Settings
from gin.web.features.fair.model import next_seal, seal_of
from gin.web.play import choices
from gin.web.shell.link import link_to, read_options
from tests.engine.deals import match, rules

META = {"deal": "x", "level": "beginner", "seat": 0}
UNDER_WAY = Record(match("take"), META)
FINISHED = Record(match("take", "knock TS", under=rules(target=50)), META)


def link(query):
    return read_options(dict(parse_qsl(query, keep_blank_values=True)).get)


def test_the_form_of_a_link_is_fixed_for_good():
    played = rules("modern", big_gin_bonus=None, next_dealer="loser", target=150, hollywood=True)
    record = Record(Match.start(played), {"deal": "Gran’s", "seat": 1})
    assert link_to(record, "expert").query() == {
        "deal": "Gran’s",
        "seat": "1",
        "rules": "modern",
        "house": "big_gin_bonus:null,next_dealer:loser,target:150,hollywood:true",
        "level": "expert",
    }


def test_a_link_carries_every_rule():
    played = Rules("modern", 9, 11, 12, None, True, True, "loser", 130, 14, 15, 16, *[True] * 4)
    sent = link_to(Record(Match.start(played), META), "master")
    assert read_options(sent.query().get) == sent


def test_house_rules_are_read_as_people_type_them():
    assert link("house= Target : 150, HOLLYWOOD:True,").rules == rules(target=150, hollywood=True)
    assert link("house=") == link("")


@pytest.mark.parametrize(
    ("house", "named"),
    [
        ("target:0", "target must be a whole number from 1 to 10000"),
        ("target:" + "9" * 5000, "target must be a whole number"),
        ("target:²", "target must be a whole number"),
        ("hollywood:1", "hollywood must be true or false"),
        ("jokers:true", "unknown rule 'jokers'"),
        ("hollywood", "'hollywood' is not a rule with its value"),
        ("target:50,target:60", "'target' is given twice"),
        ("preset:straight", "'preset' is given twice"),
    ],
)
def test_a_bad_house_rule_is_refused_by_name_and_the_rest_of_the_link_holds(house, named):
    read = link(f"deal=x&rules=modern&house=gin_bonus:5,{house}")
    assert (read.rules, read.deal, len(read.problems)) == (rules("modern"), "x", 1)
    assert named in read.problems[0]


def listed(options, settings):
    shown = choices.present(options, settings, rules())
    return shown.rules, shown.level, [entry for entry, there in shown.offered.items() if there]


def test_a_links_house_rules_stand_beside_the_players_own():
    own = Settings(rules=rules(target=200), own_rules=rules(target=200))
    shared = link("deal=x&rules=modern&house=target:150&level=master")
    assert listed(shared, own) == ("link", "master", ["house", "link"])
    assert choices.offer(shared, own) == (
        "The link is a shared deal. You play Master, under house rules based on Modern."
    )
    looked = choices.overruled(shared, ["rules"])
    assert listed(looked, own) == ("house", "master", ["house", "link"])
    assert choices.chosen(choices.reinstated(looked), own)[0] == rules("modern", target=150)
    same = link("house=target:200")
    assert listed(same, own) == ("house", "intermediate", ["house"])


def test_another_match_keeps_the_links_level_and_rules_but_not_its_deal():
    later = choices.after_start(link("deal=x&rules=classic&level=beginner"), UNDER_WAY)
    assert later.query() == {"rules": "classic", "level": "beginner"}
    assert choices.after_start(link("rules=modern&level=master"), UNDER_WAY).query() == {}


@pytest.mark.parametrize(
    ("query", "saved", "pressed", "step"),
    [
        ("", None, False, "menu"),
        ("", None, True, "play"),
        ("", FINISHED, False, "resume"),
        ("", FINISHED, True, "play"),
        ("deal=y", FINISHED, False, "menu"),
        ("", UNDER_WAY, True, "resume"),
        ("deal=x&level=beginner", UNDER_WAY, False, "resume"),
        ("deal=x&seat=1", UNDER_WAY, True, "ask"),
        ("deal=x&house=target:150", UNDER_WAY, False, "ask"),
    ],
)
def test_what_the_page_does_first(query, saved, pressed, step):
    assert choices.on_arrival(link(query), saved, pressed) == step


def test_a_code_is_shown_only_once_it_is_no_secret():
    assert next_seal("", "secret") == ("The next deal", fingerprint("secret"), "")
    assert next_seal("x", "secret") == ("The next deal", fingerprint("x"), "x")
    assert seal_of(UNDER_WAY, on_table=True) == ("This match", fingerprint("x"), "")
    assert seal_of(FINISHED, on_table=False) == ("Your last match", fingerprint("x"), "x")
