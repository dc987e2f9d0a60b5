"""What a room's state means for the player's coins."""

from gin.online.room import Room
from gin.profile.coins import HELD, PLAYING, SETTLED, Ledger, with_match


def winnings(room: Room) -> int:
    """Of a match that is over, counting the entry: the winner takes both."""
    winner, entry = room.match.winner, room.terms.offer.entry
    if winner is None or not room.started:
        return 0
    return entry if winner == room.seat else -entry


def settled(ledger: Ledger, room: Room) -> Ledger:
    """The ledger brought up to date. It follows from the room, so it can be done at any time."""
    entry = room.terms.offer.entry
    if not entry:
        return ledger
    if room.over:
        ledger = with_match(ledger, room.match_id(), SETTLED, winnings(room))
    else:
        ledger = with_match(ledger, room.match_id(), PLAYING if room.started else HELD, -entry)
    if room.flags.my_rematch:
        off = room.flags.they_left or room.flags.i_left
        stage, coins = (SETTLED, 0) if off else (HELD, -entry)
        ledger = with_match(ledger, room.match_id(ahead=1), stage, coins)
    return ledger
