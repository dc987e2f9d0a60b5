"""Turns bytes into text, for every record, view, backup and settings file that is read."""

import codecs
import json

# Stands for bytes that are not text. JSON allows it nowhere, so only its own line is refused.
DAMAGE = "\0"
codecs.register_error("gin-damage", lambda error: (DAMAGE, error.end))


class Decoder:
    """Reads UTF-8, UTF-16 or UTF-32 from chunks cut anywhere. An empty chunk ends the input."""

    def __init__(self) -> None:
        self._head = b""
        self._codec: codecs.IncrementalDecoder | None = None

    def text(self, chunk: bytes) -> str:
        last = not chunk
        if not self._codec:
            chunk = self._head = self._head + chunk
            # Four bytes tell the encoding, but a shorter line may be waiting for its answer.
            if len(chunk) < 4 and not last and b"\n" not in chunk:
                return ""
            self._codec = codecs.getincrementaldecoder(json.detect_encoding(chunk))("gin-damage")
        return self._codec.decode(chunk, last)


class Lines:
    """Gathers whole lines, however they end, and leaves out the blank ones.

    A line longer than `limit` is not kept whole, but stays too long, for its reader to refuse.
    """

    def __init__(self, limit: int) -> None:
        self._limit, self._rest, self._decoder = limit, "", Decoder()

    def feed(self, chunk: bytes) -> list[str]:
        """The lines that this chunk completes. An empty chunk ends the input."""
        return self.add(self._decoder.text(chunk) + ("" if chunk else "\n"))

    def add(self, text: str) -> list[str]:
        """As `feed`, for text that is decoded already."""
        lines = text.replace("\r", "\n").split("\n")
        lines[0] = self._rest + lines[0] if len(self._rest) <= self._limit else self._rest
        self._rest = lines.pop()
        return [line for line in lines if len(line) > self._limit or not is_blank(line)]


def decode(data: bytes) -> str:
    """Decodes a whole file."""
    decoder = Decoder()
    return decoder.text(data) + decoder.text(b"")


def is_blank(text: str) -> bool:
    """Whether a line is empty but for spaces, or the byte order mark of a joined file."""
    return not text.strip(" \t\r\n\f\v\ufeff")
