"""A pretend MQTT server, and a cipher with WebCrypto's shape, for the real gin.online.relay."""

import hashlib
import hmac
import secrets
from base64 import b64decode, b64encode

PRIME = 0xFFFFFFFFFFFFFA43


class Cipher:
    """Quick and far too weak. Like the real one, it answers later."""

    def __init__(self, jobs, sending, receiving):
        self.jobs, self.sending, self.receiving = jobs, sending, receiving

    @staticmethod
    def _mask(key, number, data):
        stream = hashlib.shake_128(f"{key} {number}".encode()).digest(len(data))
        return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))

    @staticmethod
    def _tag(key, number, data):
        return hmac.digest(f"{key} {number}".encode(), data, "sha256")[:16]

    def seal(self, number, text, then):
        data = self._mask(self.sending, number, text.encode())
        self.jobs.append((then, b64encode(data + self._tag(self.sending, number, data)).decode()))

    def unseal(self, number, box, then):
        data, tag = b64decode(box)[:-16], b64decode(box)[-16:]
        whole = tag == self._tag(self.receiving, number, data)
        self.jobs.append(
            (then, self._mask(self.receiving, number, data).decode() if whole else None)
        )


class Socket:
    def __init__(self, side):
        self.side, self.server = side, side.world.relay
        self.topics, self.queue, self.jobs = set(), [], []
        self.private = int(secrets.token_hex(8), 16)
        self.public_key = f"{pow(4, self.private, PRIME):x}"
        self.state = "down" if side.offline else self.server.greeting
        self.lost = False  # with neither end told, as when a phone changes networks
        self.server.sockets.append(self)

    def cipher(self, their_key, secret, sending, receiving):
        shared = f"{pow(int(their_key, 16), self.private, PRIME)} {secret}"
        return Cipher(self.jobs, f"{shared} {sending}", f"{shared} {receiving}")

    def finish_jobs(self):
        while self.jobs:
            then, result = self.jobs.pop(0)
            then(result)

    def subscribe(self, topic):
        self.topics.add(topic)

    def unsubscribe(self, topic):
        self.topics.remove(topic)

    def publish(self, topic, text):
        if self.state == "open" and not (self.lost or self.side.mute):
            self.server.seen.append((topic, text))
            for each in self.server.meddle(topic, text):
                self.server.deliver(*each)

    def receive(self):
        if not self.queue:
            return []
        now = self.side.world.now
        due = sorted((entry for entry in self.queue if entry[0] <= now), key=lambda it: it[0])
        self.queue = [entry for entry in self.queue if entry[0] > now]
        return [entry[1:] for entry in due]

    def close(self):
        self.state = "down"
        if self in self.server.sockets:
            self.server.sockets.remove(self)


class Server:
    def __init__(self, world):
        self.world, self.sockets, self.seen = world, [], []
        self.greeting = "open"  # the state that a new socket gets
        self.meddle = lambda topic, text: [(topic, text)]

    def deliver(self, topic, text):
        for socket in self.sockets:
            if topic in socket.topics and not socket.lost:
                socket.queue += [(due, topic, text) for due in self.world.arrivals()]

    def finish_jobs(self):
        """Returns whether there were any."""
        busy = [socket for socket in self.sockets if socket.jobs]
        for socket in busy:
            socket.finish_jobs()
        return bool(busy)

    def stop(self):
        self.greeting = "down"
        for socket in list(self.sockets):
            socket.close()
