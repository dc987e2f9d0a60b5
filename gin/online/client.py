"""One player's online play as a whole: finding an opponent, the room, the coins and saving."""

from collections.abc import Callable

from gin.engine.errors import GinError
from gin.engine.record import Record
from gin.online.link import RoomLink
from gin.online.meeting import GuestMeeting, HostMeeting, Meeting, TableMeeting
from gin.online.messages import Code, Notice
from gin.online.network import Carriers
from gin.online.room import Room
from gin.online.saved import CURRENT, PARKED, Invite, Saved, TableSeat, read_saved, write_saved
from gin.online.shuffle import PrimeGroup, Work
from gin.online.terms import Identity, Offer, Terms, derive, new_secret
from gin.profile import coins
from gin.profile.account import Wallet
from gin.profile.coins import HELD, PLAYING, SETTLED, Ledger, with_match
from gin.store.declarations import Document, Json, memo
from gin.store.store import Store

START_WITHIN = 45  # seconds for a lobby match to be dealt
SEAT_KEPT = 60  # seconds for which a page may be closed and still go back to its lobby table
SAVE_EVERY = 5  # seconds, while a clock is running
LINGER = 5  # seconds that a settled room stays open for the last acknowledgements
LINGER_IF_AWAITED = 300  # if one seems lost: without it, the other page keeps its room for a year
PARKED_FOR = 365 * 86400
MAX_PARKED_LINKS = 8  # each takes a connection to the broker, so any more take turns
TAB = memo("online-tab")


class Displaced(Exception):
    """Another tab has taken online play over, so this one must neither save nor send."""


class TabLock:
    """Lets one tab at a time play online. Making a lock takes it from any other tab."""

    def __init__(self, store: Store) -> None:
        self._stored, self._token = store.open(TAB), new_secret()
        self._stored.save(self._token)

    def check(self) -> None:
        if self._stored.value not in ("", self._token):
            raise Displaced


def winnings(room: Room) -> int:
    """What a finished match has gained or cost the player. The winner takes both entries."""
    winner, entry = room.match.winner, room.terms.offer.entry
    if winner is None or not room.started:
        return 0
    return entry if winner == room.seat else -entry


def _with_room(ledger: Ledger, room: Room) -> Ledger:
    """The ledger with this room's entries and winnings. Doing it again changes nothing.

    A free match gets a line too, so that the ledger knows every match id that has been used.
    """
    entry, flags = room.terms.offer.entry, room.flags
    if room.over:
        ledger = with_match(ledger, room.match_id, SETTLED, winnings(room))
    else:
        ledger = with_match(ledger, room.match_id, PLAYING if room.started else HELD, -entry)
    if flags.my_rematch:
        stage, amount = (SETTLED, 0) if flags.they_left or flags.i_left else (HELD, -entry)
        ledger = with_match(ledger, room.terms.match_id(room.round + 1), stage, amount)
    return ledger


class OnlineClient:
    """Holds the player's meeting and rooms, and keeps storage and the coins in step with them.

    Call `turn` whenever the network has news, and about once a second.

    A room that the player has left is parked: it stays stored, and goes on trying to reach the
    other page until the two agree on the result. `finished` is given each result, and is given it
    again if it changes.
    """

    def __init__(
        self,
        group: PrimeGroup,
        carriers: Carriers,
        store: Store,
        lock: TabLock,
        lobby: str,
        clock: Callable[[], float],
        finished: Callable[[Record], None],
    ) -> None:
        self.group, self.carriers, self.store, self.lobby = group, carriers, store, lobby
        self.clock, self._finished, self._lock = clock, finished, lock
        self.wallet = Wallet(store)
        self.notices: list[Notice] = []
        self.meeting: Meeting | None = None
        self._written: tuple[object, object] = None, None  # what PARKED and CURRENT last held
        self._posted: dict[str, object] = {}  # by match: the state that the coins last followed
        self._parked_links: dict[Room, RoomLink] = {}
        self._settled_at: dict[Room, float] = {}
        rooms, self.invite, seat = self._load(CURRENT)
        self.parked = self._load(PARKED).rooms
        # A page that died while leaving a room has stored it in both places.
        if rooms and any(room.terms.secret == rooms[0].terms.secret for room in self.parked):
            self.invite, rooms = None, []
        self.link = self._connect(rooms[0]) if rooms else None
        if self.invite and (self.invite.offer or not rooms):
            self._open_invite(self.invite)
        if seat and clock() - seat.at <= SEAT_KEPT:
            self._open_table(seat.entry)
        elif seat:
            self.notices.append(Notice("seat-lost"))
        live = {room.terms.match_id(room.round + ahead) for room in rooms for ahead in (0, 1)}
        self.wallet.update_ledger(lambda ledger: coins.with_refunds(ledger, live))

    @property
    def room(self) -> Room | None:
        return self.link.room if self.link else None

    @property
    def rooms(self) -> list[Room]:
        """The parked ones, and then the current one."""
        return [*self.parked, self.link.room] if self.link else list(self.parked)

    @property
    def tables_are_relayed(self) -> bool:
        """If not, sitting at a lobby table shows the player's IP address to strangers."""
        return "relay" in self.carriers

    def host(self, offer: Offer, code: str = "", token: str = "") -> None:
        """Opens an invite. A request to a friend supplies its own code and token."""
        self.leave()
        self._open_invite(Invite(code or new_secret(), token or new_secret(), offer))
        self.save()

    def change_offer(self, offer: Offer) -> None:
        """Changes the rules or the timer of an open invite. Its link stays the same."""
        if self.invite and self.invite.offer and self.meeting and not self.link:
            self.invite, self.meeting.offer = self.invite._replace(offer=offer), offer
            self.save()

    def join(self, code: str) -> None:
        self.leave()
        self._open_invite(Invite(code, new_secret()))
        self.save()

    def sit(self, entry: int) -> None:
        """Waits at the lobby table that costs this many coins."""
        coins.require(self.wallet.account.ledger, entry)
        self.leave()
        self._open_table(entry)
        self.save()

    def offer_rematch(self) -> None:
        if self.room and not self.room.flags.my_rematch:
            coins.require(self.wallet.account.ledger, self.room.terms.offer.entry)
            self.room.offer_rematch()
            self.save()

    def leave(self) -> None:
        """Stops waiting, and resigns a match that is in play."""
        self._close_meeting()
        if self.link:
            self.link.room.leave()
            self.parked.append(self.link.room)
            self._parked_links[self.link.room] = self.link
        self.invite = self.link = None
        self.save()

    def close(self) -> None:
        """Hangs up and changes nothing, as when another tab takes over."""
        self._close_meeting()
        for link in self._links():
            link.close()

    def turn(self) -> Work[None]:
        """Receives, acts, saves and sends. It yields often during a shuffle."""
        self._lock.check()
        if self.parked and not self.store.peek(PARKED.key):  # the player has erased everything
            for room in list(self.parked):
                self._forget(room)
        self._meet()
        if self.parked:
            self._connect_parked()
        for link in self._links():
            yield from self._turn_room(link)
        self._give_up_if_undealt()
        self._drop_settled()
        if not self.link:  # or else the room's turn has saved
            self.save()

    def _turn_room(self, link: RoomLink) -> Work[None]:
        room = link.room
        as_left = room.match if room.flags.i_left and room.started else None
        link.receive(self.clock())
        sent = room.stream.position
        for _ in room.advance():
            if room.stream.position != sent:  # the other side can start on this meanwhile
                sent = room.stream.position
                self.save()
                link.send(self.clock())
            yield
        self.save()
        if as_left and room.match.winner not in (as_left.winner, room.seat):
            void = room.match.winner is None
            refunded, name = void and bool(room.terms.offer.entry), room.terms.opponent.name
            self.notices.append(Notice("void" if void else "overruled", None, refunded, name))
        if room.rematch_agreed:
            room.start_rematch()
            yield from room.advance()
            self.save()
        link.send(self.clock())
        if link is self.link:
            # A difference of versions is shown for as long as it lasts, so it needs no notice.
            self.notices += [each for each in room.notices if each.code != room.flags.other_version]
        room.notices.clear()

    def save(self) -> None:
        """Saves the rooms first: coins and history follow from them, and catch up after a crash."""
        link, entry = self.link, self._table_entry
        # The time is stored while a clock runs, and while the player waits at a table.
        running = link and link.room.timed and (link.connected or link.room.clock.lobby)
        stamp = int(self.clock() // SAVE_EVERY * SAVE_EVERY) if running or entry is not None else 0
        parked = [room.revision for room in self.parked]
        current = link and link.room.revision, self.invite, entry, stamp
        if (parked, current) == self._written:
            return
        self._lock.check()
        (old_parked, old_current), self._written = self._written, (parked, current)
        if parked != old_parked:
            self.store.open(PARKED).save(write_saved(Saved(self.parked)))
        if current != old_current:
            seat = None if entry is None else TableSeat(entry, stamp)
            saved = Saved([link.room] if link else [], self.invite, seat)
            self.store.open(CURRENT).save(write_saved(saved))
        for room in self.rooms:
            self._post_result(room)

    def _post_result(self, room: Room) -> None:
        """Brings the coins and the history into line with the room."""
        flags, match = room.flags, room.match_id
        result = room.started, room.over, room.ended, room.game.match.standing.scores
        state = result, flags.my_rematch, flags.i_left, flags.they_left
        if self._posted.get(match) != state:
            self._posted[match] = state
            self.wallet.update_ledger(lambda ledger: _with_room(ledger, room))
            if room.has_result:
                self._finished(room.record)

    def _load(self, document: Document[Json]) -> Saved:
        stored = self.store.open(document)
        try:
            return read_saved(self.group, stored.value)
        except GinError as error:
            stored.reject(error)
            return Saved([])

    def _links(self) -> list[RoomLink]:
        return [*([self.link] if self.link else []), *self._parked_links.values()]

    def _carriers(self, relay_only: bool) -> Carriers:
        return {k: each for k, each in self.carriers.items() if k == "relay" or not relay_only}

    def _connect(self, room: Room) -> RoomLink:
        return RoomLink(self._carriers(room.terms.relay_only), room, self.clock())

    def _open_invite(self, invite: Invite) -> None:
        self.invite, now = invite, self.clock()
        code, secret, offer = invite
        if offer:
            self.meeting = HostMeeting(self.carriers, offer, code, secret, now)
            self.meeting.terms = self.room.terms if self.room else None
        else:
            self.meeting = GuestMeeting(self.carriers, code, secret, now)

    def _open_table(self, entry: int) -> None:
        carriers = self._carriers(self.tables_are_relayed)
        self.meeting = TableMeeting(carriers, self.lobby, entry, self.clock())

    @property
    def _table_entry(self) -> int | None:
        """The entry of the lobby table at which the player is waiting, if they are."""
        offer = self.meeting.offer if self.meeting and not self.link else None
        return offer.entry if offer and offer.lobby else None

    def _close_meeting(self) -> None:
        if self.meeting:
            self.meeting.close()
        self.meeting = None

    def _meet(self) -> None:
        """Looks for an opponent, and opens a room once one is found."""
        meeting, now = self.meeting, self.clock()
        if meeting is None:
            return
        if self._table_entry and coins.balance(self.wallet.account.ledger) < self._table_entry:
            self.notices.append(Notice("no-entry"))
            self.leave()
            return
        meeting.receive(now)
        if not self.link:
            self.notices += meeting.notices
            if meeting.terms and self._is_used(meeting.terms):
                meeting.terms = None
            if terms := meeting.terms:
                relay_only = terms.offer.lobby and self.tables_are_relayed
                room = Room(self.group, terms._replace(relay_only=relay_only), now)
                room.introduce(Identity(self.wallet.account.name, self.wallet.account.avatar))
                self.link = self._connect(room)
            elif meeting.refusal:
                self.invite = None  # a reload must not try again
            self.save()
        meeting.notices.clear()
        meeting.send(now)
        if self.link and self.link.connected and not isinstance(meeting, HostMeeting):
            self._close_meeting()

    def _is_used(self, terms: Terms) -> bool:
        """Whether an earlier room had this secret. A new result would replace that room's."""
        ledger = self.wallet.account.ledger
        return with_match(ledger, terms.match_id(0), HELD, 0) == ledger

    def _give_up_if_undealt(self) -> None:
        """Leaves a match that was never dealt, which costs nothing, and waits for another."""
        room = self.room
        if room is None or room.started:
            return
        offer, age = room.terms.offer, self.clock() - room.began
        if room.over or (offer.lobby and age > START_WITHIN):
            code: Code = "bad-shuffle" if room.foul else "left-early"
            self.notices.append(Notice(code, room.foul, refunded=bool(offer.entry)))
            self.leave()
            if offer.lobby and not room.round and age < START_WITHIN + SEAT_KEPT:
                self._open_table(offer.entry)

    def _connect_parked(self) -> None:
        # If there are too many, each minute picks some by a hash. The other page works out the
        # same hash, so the two tend to try a room at the same time.
        minute = f"turn {self.clock() // 60}"
        wanted = sorted(self.parked, key=lambda room: derive(room.terms.secret, minute))
        wanted = wanted[:MAX_PARKED_LINKS]
        for room in self._parked_links.keys() - wanted:
            self._parked_links.pop(room).close()
        for room in wanted:
            if room not in self._parked_links:
                self._parked_links[room] = self._connect(room)

    def _drop_settled(self) -> None:
        """Forgets each parked room whose result is agreed, or that has been tried for a year."""
        now = self.clock()
        for room in list(self.parked):
            link = self._parked_links.get(room)
            linger = LINGER_IF_AWAITED if link and link.awaited else LINGER
            if room.unsettled and now - (room.flags.finished or now) < PARKED_FOR:
                self._settled_at.pop(room, None)
            elif now - self._settled_at.setdefault(room, now) > linger:
                self._forget(room)
                self.save()

    def _forget(self, room: Room) -> None:
        self.parked.remove(room)
        self._settled_at.pop(room, None)
        if link := self._parked_links.pop(room, None):
            link.close()
