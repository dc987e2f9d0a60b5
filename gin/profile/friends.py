"""The people whom the player has kept as friends. docs/api.md describes the format."""

import re
from typing import Any, Literal, NamedTuple, get_args

from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field
from gin.engine.rules import Rules, rules_from_json, rules_to_json
from gin.profile.account import tidy_avatar, tidy_name
from gin.store.declarations import Document, Format, Json

MatchOutcome = Literal["won", "lost", "void"]
OUTCOMES: tuple[MatchOutcome, ...] = get_args(MatchOutcome)


class FriendResult(NamedTuple):
    at: int  # when it was noted; a claim can be overturned, so the later account counts
    outcome: MatchOutcome


class Friend(NamedTuple):
    secret: str  # known to the two of them only
    side: int  # 0 or 1; the friend has the other
    name: str
    avatar: str
    rules: Rules  # of their last match, as is the timer
    timer: int
    kept: int  # when, in seconds since 1970
    named: int  # when the player last chose the name
    results: dict[str, FriendResult]  # by match, so that none can count twice
    seen: bool = False  # the player has agreed that this friend may see them online
    seen_chosen: int = 0  # when the player last chose that

    @property
    def last_played(self) -> int:
        return max([self.kept, *(result.at for result in self.results.values())])

    def count(self, outcome: MatchOutcome) -> int:
        return sum(result.outcome == outcome for result in self.results.values())


class FriendList(NamedTuple):
    friends: dict[str, Friend]  # by an id that does not give the secret away
    removed: dict[str, int]  # when, by id: an older backup must not bring them back
    hidden: bool = False  # the player has chosen to be seen by no friend at all

    def with_friend(self, who: str, friend: Friend) -> "FriendList":
        return self._replace(friends=self.friends | {who: friend})

    def without(self, who: str, now: int) -> "FriendList":
        friends = dict(self.friends)
        removed = self.removed | {who: max(now, friends.pop(who).kept)}
        return self._replace(friends=friends, removed=removed)


def _write(saved: FriendList) -> Json:
    friends = {
        who: friend._asdict() | {"rules": rules_to_json(friend.rules)}
        for who, friend in saved.friends.items()
    }
    return saved._asdict() | {"friends": friends}


def _read(data: Json) -> FriendList:
    removed = field(data, "removed", dict, {})
    return FriendList(
        {who: _friend(each) for who, each in field(data, "friends", dict).items()},
        {who: _time(removed, who) for who in removed},
        field(data, "hidden", bool, False),
    )


def _friend(data: dict[str, Any]) -> Friend:
    secret, side = field(data, "secret", str), field(data, "side", int)
    if not re.fullmatch("[0-9a-f]{32}", secret) or side not in (0, 1):
        raise _damaged()
    return Friend(
        secret,
        side,
        tidy_name(field(data, "name", str)),
        tidy_avatar(field(data, "avatar", str)),
        rules_from_json(field(data, "rules", dict)),
        field(data, "timer", int),
        _time(data, "kept"),
        _time(data, "named"),
        {match: _result(pair) for match, pair in field(data, "results", dict).items()},
        field(data, "seen", bool, False),
        field(data, "seen_chosen", int, 0),
    )


def _result(pair: object) -> FriendResult:
    if not isinstance(pair, list) or len(pair) != 2 or pair[1] not in OUTCOMES:
        raise _damaged()
    return FriendResult(_time({"at": pair[0]}, "at"), pair[1])


def _time(data: object, key: str) -> int:
    if not 0 <= (seconds := field(data, key, int)) < 10**10:
        raise _damaged()
    return seconds


def _damaged() -> Malformed:
    return Malformed("a friend’s entry is damaged")


def _merge_friend(one: Friend, other: Friend) -> Friend:
    results = dict(one.results)
    for match, result in other.results.items():
        results[match] = max(result, results.get(match, result))
    both = one, other
    named = max(both, key=lambda it: (it.named, it.name))
    seen = max(both, key=lambda it: (it.seen_chosen, not it.seen))
    latest = max(
        both, key=lambda it: (it.last_played, it.avatar, it.timer, repr(it[:2]), repr(it.rules))
    )
    return latest._replace(
        name=named.name,
        named=named.named,
        kept=max(one.kept, other.kept),
        results=results,
        seen=seen.seen,
        seen_chosen=seen.seen_chosen,
    )


def _merge(one: FriendList, other: FriendList) -> FriendList:
    """The friends and matches of both, except whom either has removed since."""
    friends, removed = dict(one.friends), dict(one.removed)
    for who, friend in other.friends.items():
        friends[who] = _merge_friend(friends.get(who, friend), friend)
    for who, at in other.removed.items():
        removed[who] = max(at, removed.get(who, at))
    left = {who: friend for who, friend in friends.items() if friend.kept > removed.get(who, -1)}
    return FriendList(left, removed, one.hidden or other.hidden)


FRIENDS = Document(
    "friends",
    Phrase("Friends"),
    Format("gin-friends", _read, _write),
    FriendList({}, {}),
    _merge,
    backup="private",
    worth_keeping=lambda saved: saved.friends,
)
