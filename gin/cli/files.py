"""Reads the records of a file named on the command line."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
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


def configure_report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one record, or one a line; - reads stdin")
    parser.add_argument("--json", action="store_true", help="print a line of JSON per record")


def report_each(args: argparse.Namespace, report: Callable[[Record], str]) -> int:
    """Prints each record's report, or its fault. Returns the exit status."""
    status = 0
    for number, record in enumerate(records_in(args.file), 1):
        if not isinstance(record, GinError):
            print(report(record), flush=True)
            continue
        status = 1
        if args.json:
            print(json.dumps({"error": str(record)}), flush=True)
        else:
            print(f"Record {number}: {record}", file=sys.stderr)
    return status
