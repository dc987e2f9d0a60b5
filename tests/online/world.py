"""Players on a pretend network with a pretend clock. It drops, repeats and delays on request."""

import json
import random

from gin.engine.errors import Malformed
from gin.engine.melds import least_deadwood
from gin.engine.rules import Rules
from gin.engine.view import HandView
from gin.online.client import OnlineClient, TabLock
from gin.online.relay import Relay
from gin.online.shuffle import NOT_AN_ELEMENT
from gin.online.terms import Offer
from gin.profile.coins import balance
from tests.online import relay_world
from tests.store.fakes import fake_store


class SmallGroup:
    """The integers modulo a prime, under addition: the real thing's algebra, and no secrecy."""

    order = 0xFFFFFFFFFFFFFA43 // 2

    def element(self, digest):
        return f"{int.from_bytes(digest) % self.order:064x}"

    def multiply(self, element, scalar):
        if not 0 < (number := int(element, 16)) < self.order:
            raise Malformed.of(NOT_AN_ELEMENT)
        return f"{number * scalar % self.order:064x}"


class Squares:
    """The squares modulo a safe prime, in which the stored samples were shuffled."""

    order = SmallGroup.order
    prime = 2 * order + 1

    def element(self, digest):
        return f"{pow(int.from_bytes(digest), 2, self.prime):064x}"

    def multiply(self, element, scalar):
        return f"{pow(int(element, 16), scalar, self.prime):064x}"


SMALL = SmallGroup()


class Channel:
    def __init__(self, side):
        self.side, self.world = side, side.world
        self.state, self.other, self.queue = "opening", None, []

    def send(self, text):
        if self.state == "open" and not (self.side.mute or self.world.partitioned):
            self.other.queue += [(due, text) for due in self.world.arrivals()]

    def receive(self):
        if not self.queue:
            return []
        due = sorted(entry for entry in self.queue if entry[0] <= self.world.now)
        self.queue = [entry for entry in self.queue if entry[0] > self.world.now]
        self.side.heard += [text for _, text in due]
        return [text for _, text in due]

    def close(self):
        self.state = "closed"
        if self.other:
            self.other.state = "closed"


class Endpoint:
    def __init__(self, side, address, token):
        self.side, self.address, self.token = side, address, token
        self.friend_list, self.channels, self.incoming = side.world.addresses, [], []
        world, holder = side.world, self.friend_list.get(address)
        self.ready, self._state = world.now + world.broker_delay, "open"
        if side.offline or not world.broker_up:
            self._state = "down"
        elif world.broker_refuses:
            self._state = "refused"
        elif holder and holder.token != token:
            self._state = "taken"
        else:  # like the real broker, it does not greet a token that it knows
            self._state, self.friend_list[address] = "silent" if holder else "open", self

    @property
    def state(self):
        waiting = self._state == "open" and self.side.world.now < self.ready
        return "silent" if waiting else self._state

    def dial(self, peer):
        mine, target = Channel(self.side), self.friend_list.get(peer.address)
        self.channels.append(mine)
        if target is None or self.side.world.now < target.ready:
            mine.state = "closed"
        elif target.side.frozen:
            pass
        elif self.side.world.partitioned:
            mine.state = "answered"
        else:
            theirs = Channel(target.side)
            mine.other, theirs.other = theirs, mine
            mine.state = theirs.state = "open"
            target.channels.append(theirs)
            target.incoming.append(theirs)
        return mine

    def accept(self):
        found, self.incoming = self.incoming, []
        return found

    def others(self):
        return []

    def drop(self):
        """The broker forgets it. Its channels go on."""
        self._state = "down"
        if self.friend_list.get(self.address) is self:
            del self.friend_list[self.address]

    def close(self):
        self.drop()
        for channel in self.channels:
            channel.close()


class Side:
    """One browser: its network, its storage and its online client."""

    def __init__(self, world):
        self.world = world
        self.values, self.history = {}, {}
        self.heard, self.written, self.notices, self.endpoints = [], [], [], []
        self.offline = self.mute = self.frozen = False
        self.relay = Relay(lambda: relay_world.Socket(self), lambda: world.now)
        self.carriers = {
            transport: self.relay if transport == "relay" else self
            for transport in world.transports
        }
        self.client = None
        self.reload()

    def register(self, peer, token):
        self.endpoints.append(Endpoint(self, peer.address, token))
        return self.endpoints[-1]

    def disconnect(self):
        for endpoint in self.endpoints:
            endpoint.close()
        self.endpoints = []
        self.relay.hang_up()

    def shut(self):
        self.disconnect()
        self.client = None

    def reload(self):
        self.shut()
        self.store = fake_store(self.values)
        self.store.texts.write = self._noting(self.store.texts.write)
        parts = self.world.group, self.carriers, self.store, TabLock(self.store), "test"
        self.client = OnlineClient(*parts, lambda: self.world.now, self._finished)

    def _noting(self, write):
        return lambda key, text: self.written.append(text or "") or write(key, text)

    @property
    def set_aside(self):
        return [key for what, key in self.store.listener.calls if what == "unreadable"]

    def _finished(self, record):
        self.history[record.meta["id"]] = record

    def turn(self):
        if self.client and not self.frozen:
            for _ in self.client.turn():
                pass
            while self.world.relay.finish_jobs():  # which wakes the page
                for _ in self.client.turn():
                    pass
            self.notices += self.client.notices
            self.client.notices.clear()

    @property
    def room(self):
        return self.client.room

    @property
    def coins(self):
        return balance(self.client.wallet.account.ledger)

    @property
    def to_move(self):
        room = self.client and self.room
        return bool(room and not room.over and not room.game.dealing and room.my_turn)

    def best_move(self):
        """Draws, throws the card that leaves the least deadwood, and knocks when it can."""
        view = HandView.of(self.room.game.match.hand, self.room.seat)
        legal = view.legal_moves()
        if view.table.phase != "discard":
            better = least_deadwood(view.cards | 1 << view.table.pile[-1])
            return legal[0] if better < least_deadwood(view.cards) else legal[-1]
        if legal[-1].kind == "big-gin":
            return legal[-1]
        return min(
            legal, key=lambda m: (m.kind != "knock", least_deadwood(view.cards ^ 1 << m.card))
        )

    def act(self):
        if self.client and self.room:
            self.room.next_hand()
        if self.to_move:
            self.room.play(self.best_move())

    def inject(self, **step):
        """Sends a step that the honest program would not."""
        self.room.stream.outbox.append({"round": self.room.round, **step})

    def send_raw(self, message):
        text = message if isinstance(message, str) else json.dumps(message)
        self.client.link.connections.current[0].channel.send(text)

    def was_told(self, words):
        """A notice's code, or a part of its cause."""
        return any(words == code or words in str(cause or "") for code, cause, *_ in self.notices)


class World:
    """`transports` are the site's carriers: "direct", "relay" or both."""

    def __init__(
        self, seed=0, group=SMALL, drop=0.0, repeat=0.0, delay=0.0, transports=("direct",)
    ):
        self.random, self.group, self.transports = random.Random(seed), group, transports
        self.drop, self.repeat, self.delay = drop, repeat, delay
        self.now, self.addresses, self.sides = 1_800_000_000.0, {}, []
        self.broker_up, self.partitioned = True, False  # partitioned: there is no direct route
        self.broker_delay, self.broker_refuses = 0.0, False
        self.relay = relay_world.Server(self)

    def arrivals(self):
        """When each copy of a message that is sent now arrives."""
        chance = self.random.random
        copies = (chance() >= self.drop) * (1 + (chance() < self.repeat))
        return [self.now + chance() * self.delay for _ in range(copies)]

    def side(self):
        self.sides.append(Side(self))
        return self.sides[-1]

    def step(self):
        self.now += 0.5
        for side in self.sides:
            side.turn()

    def wait(self, seconds):
        for _ in range(2 * seconds):
            self.step()

    def until(self, done, play=False):
        for _ in range(50_000):
            if done():
                return
            for side in self.sides if play else ():
                side.act()
                if done():
                    return
            self.step()
        raise AssertionError("the game is stuck")

    def dealt(self, *sides):
        self.until(lambda: all(side.room and side.room.started for side in sides))
        return sides

    def invite(self, rules=None, timer=0):
        host, guest = self.side(), self.side()
        host.client.host(Offer(rules or Rules(), timer))
        guest.client.join(host.client.invite.code)
        return host, guest

    def friends(self, rules=None, timer=0):
        return self.dealt(*self.invite(rules, timer))

    def strangers(self, entry=50):
        sides = self.side(), self.side()
        for side in sides:
            side.client.sit(entry)
        return self.dealt(*sides)

    def finish(self, *sides):
        self.until(lambda: all(side.room.over for side in sides), play=True)

    def part(self):
        """Both can still reach the broker, but not each other."""
        self.partitioned = True
        for side in self.sides:
            for endpoint in side.endpoints:
                for channel in endpoint.channels:
                    channel.close()

    def about_to(self, kind, *sides):
        """Plays until someone's best move is of this kind; gives that side, then the other."""

        def found():
            return [side for side in sides if side.to_move and side.best_move().kind == kind]

        self.until(found, play=True)
        mover = found()[0]
        self.wait(2)
        return mover, sides[1 - sides.index(mover)]
