"""Turns a channel that drops, repeats and delays into two ordered lists of steps."""

from typing import Any

from gin.engine.errors import Malformed
from gin.engine.fields import field
from gin.online.messages import Message, count_field

BATCH = 4  # steps in one message: four decks still fit
MAX_INBOX = 32


class Stream:
    def __init__(self) -> None:
        self.confirmed = 0  # how many of this side's steps the other has stored
        self.outbox: list[Message] = []  # the steps after those
        self.received = 0
        self.inbox: list[Message] = []  # received and not yet acted on

    def fields(self) -> Message:
        """Safe to send at any time, any number of times."""
        return {"have": self.received, "from": self.confirmed, "steps": self.outbox[:BATCH]}

    def take(self, message: Message) -> None:
        have, start = count_field(message, "have"), count_field(message, "from")
        steps = field(message, "steps", list)
        if len(steps) > BATCH or not all(isinstance(step, dict) for step in steps):
            raise Malformed('"steps" is not a short list of objects')
        if have > self.confirmed + len(self.outbox) or start > self.received:
            raise Malformed("the two saved games are out of step")
        if have > self.confirmed:
            del self.outbox[: have - self.confirmed]
            self.confirmed = have
        if len(self.inbox) < MAX_INBOX:
            new = steps[self.received - start :]
            self.inbox += new
            self.received += len(new)

    @property
    def position(self) -> tuple[int, ...]:
        return self.confirmed, len(self.outbox), self.received, len(self.inbox)

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))

    @staticmethod
    def from_json(data: object) -> "Stream":
        stream = Stream()
        for name, blank in stream.to_json().items():
            setattr(stream, name, field(data, name, type(blank)))
        for step in stream.outbox:
            field(step, "do", str)
        if not all(isinstance(step, dict) for step in stream.inbox):
            raise Malformed("a step is not an object")
        return stream
