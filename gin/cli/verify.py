"""`verify`: checks a deal code against its fingerprint and against the decks of a record."""

import argparse
import sys

from gin.cli.files import FILE_HELP, records_in
from gin.coach.fairness import audit
from gin.coach.fingerprint import fingerprint
from gin.engine.errors import GinError, Malformed
from gin.engine.record import Record
from gin.profile import meta
from gin.text.fairness import worded


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help=FILE_HELP)
    parser.add_argument("--code", help="the deal code (default: the record's own)")
    parser.add_argument(
        "--fingerprint", help="the one shown before the deal (default: the record's own)"
    )


def run(args: argparse.Namespace) -> int:
    if args.file is None and args.code is None:
        print("Give a record's FILE, or a deal code with --code.", file=sys.stderr)
        return 2
    status = 0
    for number, record in enumerate([None] if args.file is None else records_in(args.file), 1):
        try:
            if isinstance(record, GinError):
                raise record
            status |= not _verify(record, args.code, args.fingerprint)
        except GinError as error:
            print(f"Record {number}: {error}" if args.file else error, file=sys.stderr)
            status = 1
    return status


def _verify(record: Record | None, code: str | None, shown: str | None) -> bool:
    own = meta.deal_code(record.meta) if record else ""
    if code is None and not own:
        raise Malformed("it names no deal code; give one with --code")
    if shown is None and record:
        shown = meta.text(record.meta, "fingerprint") or None
    match = record.match if record else None
    code, findings = audit(own if code is None else code, shown, match, own)
    print(f"The fingerprint of {code!a} is {fingerprint(code)}")
    for finding in findings:
        print(f"{'OK' if finding.passed else 'FAILED'}: {worded(finding)}")
    return all(finding.passed for finding in findings)
