"""Keeping a friend, finding them again, and what a stranger cannot do."""

import json
from pathlib import Path

import pytest

from gin.engine.errors import IllegalMove
from gin.engine.rules import PRESETS
from gin.online.friend_link import FriendStatus
from gin.online.friends import Friendships
from gin.online.network import PeerAddress
from gin.online.room import MAX_FRIENDS
from gin.online.terms import Offer
from gin.profile.friends import FRIENDS
from tests.online.world import Side, World

FIXTURES = Path(__file__).parent.parent / "fixtures"
SHORT = PRESETS["modern"]._replace(target=1, knock_limit=30)


def merge_text(*texts):
    return FRIENDS.format.dump(FRIENDS.merge(*map(FRIENDS.format.load, texts)))


class Person(Side):
    def reload(self):
        super().reload()
        self.friendships = Friendships(self.client)

    def turn(self):
        super().turn()
        if self.client:
            self.friendships.turn()

    friend = property(lambda self: next(iter(self.friendships.saved.friends)))
    sees = property(lambda self: self.friendships.state(self.friend))

    @property
    def record(self):
        friend = self.friendships.saved.friends[self.friend]
        return friend.count("won"), friend.count("lost")


class FriendsWorld(World):
    def side(self):
        self.sides.append(Person(self))
        return self.sides[-1]

    def resign(self, loser, winner):
        loser.room.resign()
        self.until(lambda: winner.room.over)
        self.step()

    def meet(self, *people):
        self.until(lambda: all(person.sees == "here" for person in people))

    def pair(self):
        """Ann has beaten Ben, they have kept each other, and both have left the table."""
        ann, ben = self.friends(SHORT, timer=300)
        self.resign(ben, ann)
        for person in (ann, ben):
            person.friendships.keep(person.room)
            person.friendships.show_to(person.friend, True)
            person.client.leave()
        self.meet(ann, ben)
        return ann, ben

    def ask(self, caller, called):
        caller.friendships.play(caller.friend)
        self.until(lambda: called.sees == "asking")


@pytest.mark.parametrize("weather", [{}, {"drop": 0.2, "repeat": 0.3, "delay": 2}])
@pytest.mark.parametrize("transports", ["direct", "relay", "direct relay", "blocked relay"])
def test_friends_play_again_another_day_with_no_link(transports, weather):
    world = FriendsWorld(transports=transports.replace("blocked", "direct").split(), **weather)
    world.partitioned = "blocked" in transports
    ann, ben = world.pair()
    assert (ann.record, ben.record) == ((1, 0), (0, 1))
    ann.shut()
    world.until(lambda: ben.sees == "absent")
    ben.friendships.play(ben.friend)
    world.now += 86400
    for person in (ann, ben):
        person.reload()
    assert ben.friendships.awaited == ben.friend
    world.until(lambda: ann.sees == "asking")
    assert ann.friendships.offer(ann.friend) == Offer(SHORT, 300) and ann.room is None
    ann.friendships.play(ann.friend)
    world.dealt(ann, ben)
    world.until(lambda: ann.sees == ben.sees == "busy")
    world.finish(ann, ben)
    world.wait(5)
    won = ann.room.match.winner == ann.room.seat
    assert ann.record == ben.record[::-1] == (1 + won, 1 - won)
    assert (
        ann.friendships.is_mutual(ann.room) and ann.friendships.news == ben.friendships.news == []
    )


def test_rematches_before_keeping_count_and_nothing_counts_twice():
    world = FriendsWorld()
    ann, ben = world.friends()
    for loser, winner in ((ann, ben), (ben, ann)):
        world.resign(loser, winner)
        for person in (ann, ben):
            person.client.offer_rematch()
        world.until(lambda: not (ann.room.over or ben.room.over))
        world.dealt(ann, ben)
    ann.friendships.keep(ann.room)
    assert ann.friendships.saved.friends == {}  # only after a match
    world.resign(ben, ann)
    ann.reload()
    for _ in range(2):
        ann.friendships.keep(ann.room)
        ann.values["friends"] = merge_text(ann.values["friends"], ann.values["friends"])
        ann.reload()
        world.wait(2)
    assert len(ann.friendships.saved.friends) == 1 and ann.record == (2, 1)
    world.until(lambda: ben.room.friend_proof.they_kept)
    assert not ann.friendships.is_mutual(ann.room) and ann.sees == "unknown"


def test_a_result_that_is_overturned_is_corrected():
    world = FriendsWorld()
    ann, ben = world.friends()
    world.part()
    for person in (ann, ben):
        person.room.resign()
    ann.friendships.keep(ann.room)
    backup = ann.values["friends"]
    assert ann.record == (0, 1)
    world.partitioned = False
    world.until(lambda: ann.record == (0, 0))
    assert merge_text(ann.values["friends"], backup) == ann.values["friends"]


def test_friends_know_each_other_at_a_table_and_a_namesake_is_a_stranger():
    world = FriendsWorld()
    ann, ben = world.pair()
    for person in (ann, ben):
        person.client.sit(0)
    world.dealt(ann, ben)
    world.resign(ann, ben)
    assert ann.record == ben.record == (1, 1)
    bens_signs = ann.room.friend_proof.their_tags

    eve = world.side()
    eve.values["account"] = ben.values["account"]
    for person in (ann, eve):
        person.client.sit(0)
    world.dealt(ann, eve)
    world.wait(2)
    assert len(eve.room.friend_proof.their_tags) == MAX_FRIENDS  # however many friends Ann has
    for tags in (bens_signs, eve.room.friend_proof.their_tags):
        ann.room.friend_proof = ann.room.friend_proof._replace(their_tags=())
        eve.room.tell_friend(tags=tags)
        world.until(lambda: ann.room.friend_proof.their_tags)
        assert ann.friendships.opponent_in(ann.room) == ""
    world.resign(eve, ann)
    assert ann.record == (1, 1)


def test_someone_who_has_the_address_and_old_messages_learns_nothing_and_is_not_the_friend():
    world = FriendsWorld()
    ann, ben = world.pair()
    world.wait(10)
    world.ask(ben, ann)
    overheard = [text for text in ann.heard if '"type":"friend"' in text]
    assert any("modern" in text for text in overheard)
    (address,) = (each.address for each in ann.endpoints if each.state == "open")
    ben.shut()
    world.until(lambda: ann.sees == "absent")
    eve = world.side()
    for texts in (['{"gin":2,"type":"friend","serial":1,"said":["a","",""]}'], ["?"], overheard):
        assert eve.heard == []
        channel = eve.register(PeerAddress("eve", ""), "eve").dial(PeerAddress(address, ""))
        for text in texts:
            channel.send(text)
            world.step()
            assert ann.sees == "absent"
        answers = channel.receive()
    assert answers and not any(json.loads(text)["said"][2] for text in answers)
    assert ann.notices == []


def test_a_request_whose_id_is_rubbish_is_no_request():
    world = FriendsWorld()
    ann, ben = world.pair()
    ann.friendships.play(ann.friend)
    status = FriendStatus(request="\ud800", offer=Offer(SHORT))
    ben.friendships._links[ben.friend].send(status, world.now)
    ann.turn()
    assert ann.sees == "here" and ann.friendships.awaited == ann.friend


def test_a_request_can_be_declined_withdrawn_or_crossed():
    world = FriendsWorld()
    ann, ben = world.pair()
    world.ask(ann, ben)
    ben.friendships.decline(ben.friend)
    world.until(lambda: ann.friendships.news)
    assert ann.friendships.news[0][0] == "declined" and not ann.client.invite and ben.sees == "here"

    world.ask(ann, ben)
    ann.client.leave()
    ben.friendships.play(ben.friend)
    world.until(lambda: ben.friendships.news)
    assert ben.friendships.news[0][0] == "withdrawn" and not ben.client.invite

    for person in (ann, ben):
        person.friendships.play(person.friend)
    world.dealt(ann, ben)
    assert ann.room.match_id == ben.room.match_id


@pytest.mark.parametrize("how", ["hide", "hide from one", "remove"])
def test_a_player_who_hides_or_removes_a_friend_contacts_nobody(how):
    world = FriendsWorld()
    ann, ben = world.pair()
    world.wait(10)
    world.ask(ann, ben)
    if how == "hide":
        ann.friendships.hide(True)
    elif how == "remove":
        ann.friendships.remove(ann.friend)
    else:
        ann.friendships.show_to(ann.friend, False)
    world.until(lambda: ben.sees == "absent")
    ann.reload()
    world.wait(70)
    assert ann.endpoints == [] and ben.sees == "absent"


def test_no_friend_sees_a_player_who_has_not_agreed_to_it():
    world = FriendsWorld()
    ann, ben = world.friends()
    world.resign(ben, ann)
    for person in (ann, ben):
        person.friendships.keep(person.room)
        person.client.leave()
    ben.friendships.show_to(ben.friend, True)
    world.wait(20)
    old = world.side()
    old.values["friends"] = (FIXTURES / "friends-1.json").read_text()  # nobody was asked then
    ann.reload()
    world.wait(70)
    assert ann.endpoints == old.endpoints == [] and ben.sees == "absent"


def test_a_friend_who_was_removed_can_be_kept_again_in_the_same_second():
    world = FriendsWorld()
    ann, ben = world.friends()
    world.resign(ben, ann)
    ann.friendships.keep(ann.room)
    ann.friendships.remove(ann.friend)
    without = ann.values["friends"]
    ann.friendships.keep(ann.room)
    assert len(FRIENDS.format.load(merge_text(without, ann.values["friends"])).friends) == 1


def test_the_list_has_a_limit():
    world = FriendsWorld()
    ann, ben = world.friends()
    world.resign(ben, ann)
    saved = FRIENDS.format.load((FIXTURES / "friends-1.json").read_text())
    many = dict.fromkeys("abcdefghijkl", next(iter(saved.friends.values())))
    ann.values["friends"] = FRIENDS.format.dump(saved._replace(friends=many))
    with pytest.raises(IllegalMove, match="full"):
        ann.friendships.keep(ann.room)


def test_a_list_from_a_newer_release_is_set_aside_whole():
    ann = FriendsWorld().side()
    text = (FIXTURES / "friends-1.json").read_text().replace('"version": 1', '"version": 2')
    ann.values["friends"] = text
    ann.turn()
    assert ann.set_aside == ["friends"] and ann.values["friends"] == text and ann.endpoints == []
