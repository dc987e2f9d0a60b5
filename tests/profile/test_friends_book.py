"""The stored list of friends, and what restoring a backup does to it."""

from pathlib import Path

import pytest

from gin.engine.errors import GinError
from gin.profile.friends import FRIENDS, FriendResult

read_friends, write_friends, merged = FRIENDS.format.load, FRIENDS.format.dump, FRIENDS.merge

TEXT = (Path(__file__).parent.parent / "fixtures/friends-1.json").read_text()
SAVED = read_friends(TEXT)
((WHO, OWL),) = SAVED.friends.items()
LATER = 1_795_000_000


def test_version_1_opens_whole():
    assert (OWL.name, OWL.count("won"), OWL.count("lost")) == ("Jolly Owl", 2, 1)
    assert (OWL.rules.preset, OWL.rules.target, OWL.timer) == ("oklahoma", 150, 300)
    assert read_friends(write_friends(SAVED)) == SAVED


def test_two_devices_pool_their_matches_and_keep_the_later_name():
    tablet = OWL._replace(
        name="Mum", named=LATER, results=OWL.results | {"a": FriendResult(5, "lost")}
    )
    phone = OWL._replace(timer=0, results=OWL.results | {"b": FriendResult(LATER, "won")})
    one, other = SAVED.with_friend(WHO, tablet), SAVED.with_friend(WHO, phone)
    both = merged(one, other)
    assert both == merged(other, one) == merged(both, one) == merged(both, SAVED)
    friend = both.friends[WHO]
    assert (friend.name, friend.timer, friend.count("won"), friend.count("lost")) == (
        "Mum",
        0,
        3,
        2,
    )


@pytest.mark.parametrize("clock", [LATER, 0])
def test_a_removed_friend_stays_removed_and_leaves_no_secret(clock):
    without = SAVED.without(WHO, clock)
    assert merged(without, SAVED) == merged(SAVED, without) == without
    assert OWL.secret not in write_friends(without)


def test_restoring_does_not_show_a_player_who_is_hiding():
    hiding = SAVED._replace(hidden=True)
    assert merged(hiding, SAVED).hidden and merged(SAVED, hiding).hidden
    seen = SAVED.with_friend(WHO, OWL._replace(seen=True, seen_chosen=5))
    unseen = SAVED.with_friend(WHO, OWL._replace(seen_chosen=6))
    assert merged(seen, unseen) == merged(unseen, seen) == unseen and merged(SAVED, seen) == seen


@pytest.mark.parametrize(
    "damage",
    [
        ('"9f1c', '"zz1c'),
        ('"side": 0', '"side": 2'),
        ('"lost"', "[]"),
        ('[1790003000, "lost"]', "7"),
        ("1790003000", "1" + "0" * 400),
        ("1789000000", '"then"'),
        ('"oklahoma"', '"poker"'),
    ],
)
def test_damage_is_refused(damage):
    with pytest.raises(GinError):
        read_friends(TEXT.replace(*damage))
