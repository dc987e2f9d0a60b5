"""Reads the records of a file named on the command line."""

import sys
from collections.abc import Iterator
from pathlib import Path

from gin.engine.errors import GinError, Malformed
from gin.engine.fields import decode
from gin.engine.record import Record, read_record, split_records


def records_in(name: str) -> Iterator[Record | GinError]:
    """Each record, or what is wrong with it. `-` is standard input."""
    try:
        text = decode(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
        if not text.strip():
            raise Malformed("the file is empty")
    except OSError as error:
        yield Malformed(f"cannot read {name}: {error.strerror}")
        return
    except GinError as error:
        yield error
        return
    for part in split_records(text):
        try:
            yield read_record(part)
        except GinError as error:
            yield error
