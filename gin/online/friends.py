"""A player's friends: keeping them, the record against each, who is online, and playing again.

A request to play is an ordinary invite whose code the friend can work out, so no link is sent.
"""

from typing import Literal

from gin.engine.errors import IllegalMove
from gin.online.client import OnlineClient
from gin.online.clock import TIMERS
from gin.online.friend_link import FriendLink, FriendStatus
from gin.online.room import MAX_FRIENDS, Room
from gin.online.terms import Offer, derive, new_secret
from gin.profile.account import tidy_avatar, tidy_name
from gin.profile.friends import FRIENDS, Friend, FriendList, FriendResult, MatchOutcome

# "unknown": this page is hidden from the friend, or has no server.
State = Literal["unknown", "absent", "here", "busy", "asking"]
News = Literal["declined", "withdrawn"]  # this player's request; the friend's request


class Friendships:
    """The list of friends, and a connection to each. `who` is a friend's id in that list.

    Call `turn` after each of the client's turns.
    """

    def __init__(self, client: OnlineClient) -> None:
        self.client, self._stored = client, client.store.open(FRIENDS)
        self.news: list[tuple[News, str]] = []  # with a name; whoever shows them empties the list
        self._links: dict[str, FriendLink] = {}
        self._declined: dict[str, str] = {}  # the id of the friend's request, by friend
        self._answered = ("", "")  # the friend whose invite this side is joining, and its code

    @property
    def saved(self) -> FriendList:
        return self._stored.value

    def opponent_in(self, room: Room) -> str:
        """The id of the friend who is the opponent in this room; empty for anyone else."""
        friends, proof = self.saved.friends, room.friend_proof
        if (kept_here := _id(_secret(room))) in friends:
            return kept_here
        for who, friend in friends.items():
            if proof.tag(friend.secret, 1 - friend.side) in proof.their_tags:
                return who
        return ""

    def is_mutual(self, room: Room) -> bool:
        """Whether the friend in this room is known to have kept this player too."""
        return room.friend_proof.they_kept or self.opponent_in(room) != _id(_secret(room))

    def keep(self, room: Room) -> None:
        """Adds the opponent to the list. They cannot see this player online until `show_to`."""
        saved, now = self.saved, int(self.client.clock())
        if self.opponent_in(room) or not room.has_result:
            return
        if len(saved.friends) >= MAX_FRIENDS:
            raise IllegalMove("the list of friends is full: remove one first")
        secret, (name, avatar) = _secret(room), room.terms.opponent
        kept = max(now, saved.removed.get(_id(secret), 0) + 1)
        looks, rules = (tidy_name(name), tidy_avatar(avatar)), room.terms.offer.rules
        friend = Friend(secret, room.seat, *looks, rules, 0, kept, 0, {})
        self._stored.save(saved.with_friend(_id(secret), friend))
        self._record_results(room)
        room.tell_friend(kept=True)
        self.client.save()

    def rename(self, who: str, name: str) -> None:
        """Only the player names a friend, so that one friend cannot pass for another."""
        friend = self.saved.friends[who]
        named = max(int(self.client.clock()), friend.named + 1)
        friend = friend._replace(name=tidy_name(name, friend.name), named=named)
        self._stored.save(self.saved.with_friend(who, friend))

    def remove(self, who: str) -> None:
        if who == self.awaited:
            self.client.leave()
        self._stored.save(self.saved.without(who, int(self.client.clock())))

    def show_to(self, who: str, seen: bool) -> None:
        """Lets this friend see when the player is online, or stops that."""
        if who == self.awaited and not seen:
            self.client.leave()
        friend = self.saved.friends[who]
        now = max(int(self.client.clock()), friend.seen_chosen + 1)
        self._stored.save(self.saved.with_friend(who, friend._replace(seen=seen, seen_chosen=now)))

    def hide(self, hidden: bool) -> None:
        """Hides the player from every friend, or stops that."""
        if hidden and self.awaited:
            self.client.leave()
        self._stored.save(self.saved._replace(hidden=hidden))

    def _record_results(self, room: Room) -> None:
        """Copies the room's results to the friend's record. Doing it again changes nothing."""
        if not (who := self.opponent_in(room)):
            return
        friend, now = self.saved.friends[who], int(self.client.clock())
        results = dict(friend.results)
        for number, winner in enumerate(room.winners):
            outcome: MatchOutcome = "won" if winner == str(room.seat) else "lost"
            outcome = "void" if winner == "-" else outcome
            match = room.terms.match_id(number)
            old = results.get(match)
            if not old or old.outcome != outcome:
                results[match] = FriendResult(max(now, old.at + 1 if old else 0), outcome)
        if results != friend.results:
            offer, avatar = room.terms.offer, tidy_avatar(room.terms.opponent.avatar)
            timer = 0 if offer.lobby else offer.timer
            friend = friend._replace(results=results, rules=offer.rules, timer=timer, avatar=avatar)
            self._stored.save(self.saved.with_friend(who, friend))

    def state(self, who: str) -> State:
        link = self._links.get(who)
        if not (link and link.status):
            return "absent" if link and link.connections.registered else "unknown"
        return "asking" if self.offer(who) else "busy" if link.status.busy else "here"

    def offer(self, who: str) -> Offer | None:
        """The match that this friend is asking for, unless it has been answered."""
        status = self._status(who)
        if not status.request or status.request == self._declined.get(who) or who == self._joining:
            return None
        return status.offer

    @property
    def awaited(self) -> str:
        """The friend with whom a match is being arranged, until it has been dealt."""
        invite, room = self.client.invite, self.client.room
        if not invite or (room and room.started):
            return ""
        for who, friend in self.saved.friends.items():
            if invite.code == _code(friend, _request_id(invite.secret)):
                return who
        return self._joining

    @property
    def _joining(self) -> str:
        """The friend whose request this player has accepted, if any."""
        (who, code), invite = self._answered, self.client.invite
        return who if invite and invite.code == code and who in self.saved.friends else ""

    def play(self, who: str) -> None:
        """Accepts the friend's request if there is one, and otherwise sends them one."""
        friend = self.saved.friends[who]
        if self.saved.hidden or not friend.seen:
            raise IllegalMove("to play a friend, first show friends that you are online")
        if self.offer(who):
            self._answer(who)
        elif who != self.awaited:
            token, timer = new_secret(), friend.timer if friend.timer in TIMERS else 0
            self.client.host(Offer(friend.rules, timer), _code(friend, _request_id(token)), token)

    def decline(self, who: str) -> None:
        self._declined[who] = self._status(who).request

    def _status(self, who: str) -> FriendStatus:
        link = self._links.get(who)
        return (link and link.status) or FriendStatus()

    def _answer(self, who: str) -> None:
        self._answered = who, _code(self.saved.friends[who], self._status(who).request)
        self.client.join(self._answered[1])

    def turn(self) -> None:
        client, saved, now = self.client, self.saved, self.client.clock()
        friends = dict(list(saved.friends.items())[:MAX_FRIENDS])  # a restore can bring more
        wanted = {who: each for who, each in friends.items() if each.seen and not saved.hidden}
        for who in self._links.keys() - wanted:
            self._links.pop(who).close()
        if not friends:
            return
        for room in client.rooms:
            self._send_tags(room, friends)
            self._record_results(room)
        for who, friend in wanted.items():
            if who not in self._links:
                self._links[who] = FriendLink(client.carriers, friend.secret, friend.side, now)
            self._links[who].receive(now)
        self._follow_request()
        self._send_status(now)

    def close(self) -> None:
        while self._links:
            self._links.popitem()[1].close()

    def _send_tags(self, room: Room, friends: dict[str, Friend]) -> None:
        """Lets a friend who was met by a link or at a table recognise this player."""
        proof = room.friend_proof
        if proof.salt and not proof.tags_sent:
            tags = [proof.tag(friend.secret, friend.side) for friend in friends.values()]
            tags += [new_secret() for _ in range(MAX_FRIENDS - len(tags))]  # hides how many
            room.friend_proof = proof._replace(tags_sent=True)
            room.tell_friend(tags=sorted(tags))

    def _follow_request(self) -> None:
        """Acts on a request to play that was declined, withdrawn, or made by both at once."""
        client, invite, friends = self.client, self.client.invite, self.saved.friends
        if not invite or client.room:
            return
        for who in self._links:
            if invite.code == _code(friends[who], self._status(who).request):
                self._answered = who, invite.code  # again, after a reload
        who = self.awaited
        if who not in self._links or not (status := self._links[who].status):
            return
        friend = friends[who]
        if not invite.offer:
            if invite.code != _code(friend, status.request):
                self._give_up("withdrawn", friend)
        elif status.declined == _request_id(invite.secret):
            self._give_up("declined", friend)
        elif self.offer(who) and friend.side:  # each has asked the other, and one gives way
            self._answer(who)

    def _give_up(self, why: News, friend: Friend) -> None:
        self.news.append((why, friend.name))
        self.client.leave()

    def _send_status(self, now: float) -> None:
        invite, room, awaited = self.client.invite, self.client.room, self.awaited
        busy = bool(room and room.in_play)
        for who, link in self._links.items():
            status = FriendStatus(busy, declined=self._declined.get(who, ""))
            if who == awaited and invite and invite.offer:
                status = status._replace(request=_request_id(invite.secret), offer=invite.offer)
            link.send(status, now)


def _secret(room: Room) -> str:
    """The friendship's secret. Each side works it out alone, even after the other has left."""
    return derive(room.terms.secret, "friendship")


def _id(secret: str) -> str:
    return derive(secret, "id")[:16]


def _request_id(token: str) -> str:
    """Derived from the stored invite, so that a request outlasts a reload."""
    return derive(token, "call")


def _code(friend: Friend, request: str) -> str:
    return derive(friend.secret, f"call {request}")
