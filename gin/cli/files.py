"""Reads the commands' input, from a file or standard input, and prints an answer for each part."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from gin.cli.documents import documents
from gin.engine.decoding import Lines, decode, is_blank
from gin.engine.errors import GinError, Malformed
from gin.engine.fields import MAX_BYTES, load_json
from gin.engine.record import Record, record_from_json, split_records

T = TypeVar("T")
FILE_HELP = "records in any JSON layout, or one a line; - reads stdin"
_CHUNK = 1 << 16
_BACKUP = (
    "this is a backup, which only the page reads: choose Statistics, Backup, Restore a backup. "
    "Export match then gives a match as a record"
)


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    """Whatever has arrived, with no wait for more, and lastly the empty chunk."""
    while chunk := os.read(file.fileno(), _CHUNK):
        yield chunk
    yield b""


def _documents(chunks: Iterable[bytes]) -> Iterator[str]:
    lines = Lines(MAX_BYTES)
    return documents(line for chunk in chunks for line in lines.feed(chunk))


def _documents_of_file(file: BinaryIO) -> Iterable[str]:
    """The text of each document. A lone one is left whole, so that its errors have true lines."""
    chunks, head = _chunks(file), bytearray()
    for chunk in chunks:
        head += chunk
        if len(head) > MAX_BYTES:
            return _documents(chain([bytes(head)], chunks))
    text, found = decode(bytes(head)), list(_documents([bytes(head), b""]))
    if is_blank(text):
        raise Malformed("the file is empty")
    more = any(each.lstrip("\ufeff").startswith("{") for each in found[1:])
    return found if more or len(split_records(text)) > 1 else [text]


def _is_of_backup(data: Any) -> bool:
    """Whether this is a backup's first line, or one of its items."""
    return isinstance(data, dict) and (
        data.get("format") == "gin-backup" or data.keys() >= {"kind", "text"}
    )


def _each(texts: Iterable[str], what: str, use: Callable[[Any], T]) -> Iterator[T | GinError]:
    """What `use` makes of each document, or its fault. A whole backup counts as one fault."""
    in_backup = False
    for text in texts:
        try:
            data = load_json(text, what)
            was_in_backup, in_backup = in_backup, _is_of_backup(data)
            if not in_backup:
                yield use(data)
            elif not was_in_backup:
                raise Malformed(_BACKUP)
        except GinError as error:
            yield error


def records_in(name: str) -> Iterator[Record | GinError]:
    """Each record, or what is wrong with it. `-` is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            yield from _each(_documents_of_file(file), "the record", record_from_json)
    except OSError as error:
        yield Malformed(f"cannot read {name}: {error.strerror}")
    except GinError as error:
        yield error


def answer_each(what: str, answer_to: Callable[[Any], str]) -> int:
    """Answers each document on standard input with a line, at once. Returns the exit status."""
    status = 0
    for answer in _each(_documents(_chunks(sys.stdin.buffer)), what, answer_to):
        if isinstance(answer, GinError):
            # A fault gets its line too, so that the caller does not wait in vain.
            answer, status = json.dumps({"error": str(answer)}), 1
        print(answer, flush=True)
    return status


def configure_report(parser: argparse.ArgumentParser, each: str = "record") -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    parser.add_argument("--json", action="store_true", help=f"print a line of JSON per {each}")


def report_each(args: argparse.Namespace, report: Callable[[Record], str]) -> int:
    """Prints each record's report, if it has one, or its fault. Returns the exit status."""
    status = 0
    for number, record in enumerate(records_in(args.file), 1):
        if not isinstance(record, GinError):
            if text := report(record):
                print(text, flush=True)
            continue
        status = 1
        if args.json:
            print(json.dumps({"error": str(record)}), flush=True)
        else:
            print(f"Record {number}: {record}", file=sys.stderr)
    return status
