from pathlib import Path

import pytest

from gin.engine.errors import Malformed
from gin.engine.record import write_record
from gin.profile.matches import FINISHED
from gin.store.backup_file import BackupReader
from gin.store.declarations import Row
from gin.store.merging import decode
from tests.profile.matches import quick_win

FIXTURES = Path(__file__).parents[1] / "fixtures"


CLEAN = (FIXTURES / "backup-v1.jsonl").read_bytes()
LINES = CLEAN.splitlines(keepends=True)


def read(data, size=1000):
    """The items, and how many lines were damaged or missing."""
    reader = BackupReader()
    chunks = [data[start : start + size] for start in range(0, len(data) + size, size)]
    return [item for chunk in chunks for item in reader.feed(chunk)], reader.damaged


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a backup"),
        ("[" * 10_000, "not a backup"),
        (write_record(quick_win()), "not a backup"),
        ('{"format": "gin-backup", "version": 3}', "from a newer release"),
    ],
)
def test_a_file_that_is_no_backup_is_named(text, message):
    with pytest.raises(Malformed, match=message):
        read(text.encode())


@pytest.mark.parametrize(
    "chunk", [b"a line of prose\n" * 100, b"x" * 5_000_001], ids=["prose", "x"]
)
def test_a_long_file_that_is_no_backup_is_refused_before_its_end(chunk):
    with pytest.raises(Malformed, match="not a backup"):
        BackupReader().feed(chunk)


@pytest.mark.parametrize("size", [1, 7, 100_000])
@pytest.mark.parametrize(
    "data",
    [
        (FIXTURES / "backup-utf16.jsonl").read_bytes(),
        ("\ufeff" + CLEAN.decode()).encode("utf-16-be"),
        b"\xef\xbb\xbf\n" + CLEAN.replace(b"\n", b"\r\n\r\n"),
        CLEAN.replace(b"\n", b"\r").rstrip(),
    ],
    ids=["UTF-16", "big-endian", "blank lines", "CR"],
)
def test_a_backup_saved_again_by_an_editor_reads_the_same(data, size):
    assert read(data, size) == read(CLEAN)


@pytest.mark.parametrize("number", range(len(LINES)))
@pytest.mark.parametrize(
    "damage",
    [
        lambda line: line[:25] + b"\n",
        lambda line: line[9:],
        lambda line: line[:-9] + b"\xff" + line[-8:],
        lambda line: line.replace(b"kind", b"kond", 1).replace(b"items", b"itoms"),
        lambda line: line.replace(b'"text"', b'"test"').replace(b'"format"', b'"formal"'),
    ],
    ids=["no end", "no start", "not text", "a wrong kind", "a wrong key"],
)
def test_a_damaged_line_costs_only_itself(number, damage):
    lines = [damage(line) if n == number else line for n, line in enumerate(LINES)]
    others = [item for n, item in enumerate(read(CLEAN)[0], 1) if n != number]
    assert read(b"".join(lines)) == (others, 1)


def test_a_finished_match_is_mended_from_the_rest_of_its_line():
    line = read(CLEAN)[0][-1]
    row = Row(line.id, line.entry, line.text)
    whole = decode(FINISHED, row)
    assert decode(FINISHED, row._replace(id="furst")) == whole
    assert decode(FINISHED, row._replace(head=row.head.replace("first", "furst"))) == whole


def test_missing_lines_are_counted_and_the_head_is_not_needed():
    items, _ = read(CLEAN)
    assert read(b"".join(LINES[:-2])) == (items[:-2], 2)
    assert read(b"".join(LINES[1:])) == (items, 0)
    assert read(CLEAN * 2) == (items * 2, 0)
