"""The stored form of online play: an invite or a seat at a table, and the rooms."""

from typing import NamedTuple

from gin.engine.errors import Malformed, Phrase
from gin.engine.fields import field
from gin.engine.moves import DRAW, parse_move
from gin.engine.record import Record, record_from_json, record_to_json
from gin.online.clock import Clock
from gin.online.messages import Stream, count_field, hex_list, hex_text
from gin.online.room import CLAIM_HEARD, CLAIMS, Flags, FriendProof, Room, read_tags
from gin.online.shuffle import PASSES, PrimeGroup, Shuffle
from gin.online.terms import ENTRIES, SECRET_DIGITS, Offer, Terms
from gin.store.declarations import Document, Format, Json, never

_ANY_TIME = 2**53


class Invite(NamedTuple):
    """A link that this player has made (with an offer) or is following (without)."""

    code: str
    secret: str  # the host's token at the broker, or the guest's proposal for the room
    offer: Offer | None = None


class TableSeat(NamedTuple):
    """A wait at a lobby table, which a reload takes up again."""

    entry: int
    at: int  # when the page was last known to be open


class Saved(NamedTuple):
    """What one of the two documents holds."""

    rooms: list[Room]
    invite: Invite | None = None
    seat: TableSeat | None = None


def write_saved(saved: Saved) -> Json:
    rooms, invite, seat = saved
    data: Json = {"rooms": [_room_to_json(room) for room in rooms]} if rooms else {}
    if invite:
        data["invite"] = invite._asdict() | {"offer": invite.offer and invite.offer.to_json()}
    if seat:
        data["seat"] = seat._asdict()
    return data


def read_saved(group: PrimeGroup, data: Json) -> Saved:
    invite = seat = None
    if stored := field(data, "invite", dict, {}):
        offer = field(stored, "offer", dict, {})
        code, secret = (hex_text(stored.get(name), SECRET_DIGITS) for name in ("code", "secret"))
        invite = Invite(code, secret, Offer.from_json(offer) if offer else None)
    if (stored := field(data, "seat", dict, {})) and count_field(stored, "entry") in ENTRIES:
        seat = TableSeat(count_field(stored, "entry"), count_field(stored, "at", _ANY_TIME))
    rooms = [_room_from_json(group, room) for room in field(data, "rooms", list, [])]
    return Saved(rooms, invite, seat)


def _room_to_json(room: Room) -> Json:
    game = room.game
    return {
        "terms": room.terms.to_json(),
        "round": room.round,
        "earlier_winners": room.earlier_winners,
        "began": int(room.began),
        "clock": {name: round(getattr(room.clock, name)) for name in Clock.STORED},
        "flags": room.flags._asdict(),
        "friend_proof": room.friend_proof._asdict()
        | {"their_tags": list(room.friend_proof.their_tags)},
        "stream": room.stream.to_json(),
        "record": record_to_json(Record(game.match, {})),
        "pending": str(game.pending or ""),
        "seed": game.shuffle.seed,
        "passes": [{"deck": list(deck)} for deck in game.shuffle.passes],
    }


def _room_from_json(group: PrimeGroup, data: Json) -> Room:
    terms = Terms.from_json(field(data, "terms", dict))
    room = Room(group, terms, count_field(data, "began", _ANY_TIME))
    room.round = count_field(data, "round")
    room.earlier_winners = field(data, "earlier_winners", str, "")
    # The clock goes on from where it was stored, so the time since then counts as time away.
    for name in Clock.STORED:
        setattr(room.clock, name, count_field(field(data, "clock", dict), name, _ANY_TIME))
    flags, proof = field(data, "flags", dict), field(data, "friend_proof", dict)
    room.flags = Flags._make(
        field(flags, name, type(blank), blank) for name, blank in Flags()._asdict().items()
    )
    room.friend_proof = FriendProof(
        field(proof, "salt", str, ""),
        field(proof, "tags_sent", bool, False),
        read_tags(proof, "their_tags"),
        field(proof, "they_kept", bool, False),
    )
    room.stream = Stream.from_json(field(data, "stream", dict))
    game, pending = room.game, field(data, "pending", str)
    game.match = record_from_json(field(data, "record", dict)).match
    game.pending = parse_move(pending) if pending else None
    passes = tuple(hex_list(each, "deck", 52) for each in field(data, "passes", list))
    game.shuffle = Shuffle(hex_text(data.get("seed")), passes)
    if len(passes) > PASSES or (len(passes) < PASSES and not (game.dealing or game.match.over)):
        raise Malformed("the shuffle does not belong to the hand")
    return room


def _from_version_1(data: Json) -> Json:
    return data | {"rooms": [_room_from_version_1(room) for room in field(data, "rooms", list)]}


def _room_from_version_1(room: Json) -> Json:
    """Version 1 stored no timings, and accepted a claim without answering it."""
    flags, old = dict(field(room, "flags", dict)), field(room, "ties", dict, {})
    outbox = Stream.from_json(field(room, "stream", dict)).outbox
    limit = Terms.from_json(field(room, "terms", dict)).offer.timer
    mine, theirs = flags.get("my_stop"), flags.get("their_stop")
    clock = dict.fromkeys(Clock.STORED, 0) | {"now": room.get("saved")}
    if theirs in CLAIMS and not mine:
        clock["used"] = limit
        if room.get("pending") in ("", str(DRAW)):  # or else the claim waits for the audit
            flags |= {"my_stop": CLAIM_HEARD, "my_used": limit}
    if mine in CLAIMS and not theirs and all(step["do"] != "stop" for step in outbox):
        flags |= {"their_stop": CLAIM_HEARD, "their_used": limit}
    names = {"salt": "seal", "tags_sent": "signed", "their_tags": "their_signs"}
    return room | {
        "flags": flags,
        "clock": clock,
        "earlier_winners": old.get("winners"),
        "friend_proof": old | {new: old.get(name) for new, name in names.items()},
    }


# The value stays JSON, as a room is mutable and needs the group. No backup has either document,
# since two devices must not both hold one seat.
_FORMAT = Format("gin-online", dict, dict, 2, {1: _from_version_1})
CURRENT = Document[Json](
    "online", Phrase("The online match"), _FORMAT, {}, backup="never", worth_keeping=never
)
# Rooms that the player has left, until both pages agree on the result.
PARKED = CURRENT._replace(key="online-parked")
