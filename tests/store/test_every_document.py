"""Takes every declared document and collection through all that can happen to stored data.

Declarations are found by importing the package. Their values are seeded variations of the lines
in fixtures/backup-v2.jsonl, so a new one needs a line there and no test of its own.
"""

import asyncio
import importlib
import json
import pkgutil
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import gin
from gin.engine.errors import GinError
from gin.store.backup import Backup, Restore, erase
from gin.store.backup_file import BackupLine, BackupReader, write_head, write_line
from gin.store.declarations import Collection, Document, Row
from gin.store.merging import decode, original_id, renamed
from gin.web.features.stats.declared import DOCUMENTS
from tests.store.fakes import FakeRows, fake_store

FIXTURES = Path(__file__).parents[1] / "fixtures"
LINES = BackupReader().feed((FIXTURES / "backup-v2.jsonl").read_bytes()) + [
    # Those that no backup holds.
    BackupLine(key, (FIXTURES / name).read_text())
    for key, name in [
        ("online", "online-1-seat-0.json"),
        ("online-parked", "online-1-seat-1.json"),
    ]
]
MANY = 60  # more items than any limit that a release has had


def declarations():
    found = {}
    for module in pkgutil.walk_packages(gin.__path__, "gin."):
        if re.match(r"gin\.(profile|online|web\.(shell|play|table|features))\.", module.name):
            for value in vars(importlib.import_module(module.name)).values():
                if isinstance(value, Document | Collection):
                    assert found.setdefault(value.key, value) is value, f"{value.key} twice"
    return [each for each in found.values() if not getattr(each, "disposable", False)]


DECLARED = declarations()


def varied(data, rng):
    """With one part changed or left out."""
    if isinstance(data, dict) and data:
        key = rng.choice([key for key in data if key not in ("format", "version")] or [""])
        rest = {other: data[other] for other in data if other != key}
        return rest if rng.random() < 0.2 else rest | {key: varied(data.get(key), rng)}
    if isinstance(data, list) and data:
        return data[:-1] + ([] if rng.random() < 0.4 else [varied(data[-1], rng)])
    if isinstance(data, int):
        return not data if isinstance(data, bool) else data + 1
    return data[:-1] + rng.choice("12") if isinstance(data, str) else data


class Subject:
    """One declaration. A value is a document's, or one item of a collection."""

    def __init__(self, declared, seed):
        self.declared, self.key, self.rng = declared, declared.key, random.Random(seed)
        self.is_document = isinstance(declared, Document)
        self.lines = [line for line in LINES if line.kind == self.key]

    def value(self, id="one"):
        assert self.lines, f"add a line for {self.key} to fixtures/backup-v2.jsonl"
        while True:
            line, declared = self.rng.choice(self.lines), self.declared
            in_body = self.is_document or declared.rebuild_head
            data = json.loads(line.text if in_body else line.entry)
            for _ in range(self.rng.randrange(4)):
                data = varied(data, self.rng)
            with suppress(GinError):
                if not self.is_document:
                    texts = ("", json.dumps(data)) if in_body else (json.dumps(data), line.text)
                    return renamed(decode(declared, Row("", *texts)), id)
                if (value := declared.format.load(json.dumps(data))) != declared.empty:
                    return value

    async def save(self, store, value):
        if self.is_document:
            store.open(self.declared).save(value)
        else:
            store.collection(self.declared).add(value)
            await store.collection(self.declared).flush()

    async def values(self, store):
        if self.is_document:
            value = store.open(self.declared).value
            return [] if value == self.declared.empty else [value]
        items = store.collection(self.declared)
        stored = [await items.get(id) for id in await items.load()]
        return [renamed(item, original_id(item.head.id)) for item in stored]

    def plant(self, texts, databases, text):
        """Stores a raw text where a value would be."""
        if self.is_document:
            texts[self.key] = text
        else:
            databases[self.declared.database or self.key] = FakeRows(
                {"one": Row("one", text, text)}
            )

    def text_of(self, value):
        return self.declared.format.dump(value if self.is_document else value.head)


READERS = [Subject(declared, 0) for declared in DECLARED]


async def backup_of(store, private=True):
    lines = [line async for page in Backup(store, DECLARED, private).pages() for line in page]
    return "\n".join([write_head(len(lines)), *map(write_line, lines), ""])


async def restore(store, *files):
    for file in files:
        run = Restore(store, DECLARED)
        await run.add(BackupReader().feed(file.encode()))
        run.finish()
        await asyncio.sleep(0)
    return store


class Contents(list):
    def __le__(self, other):
        return all(each in other for each in self)

    def __eq__(self, other):
        return self <= other <= self


async def contents(store):
    """All that a store holds, wherever it is: which of two differing copies is in use may vary."""
    found = Contents()
    for reader in READERS:
        declared, values = reader.declared, await reader.values(store)
        set_aside = [each.text for each in store.all_set_aside() if each.key == declared.key]
        for value in (*values, *map(declared.format.load, set_aside)):
            archived = getattr(declared, "archive", None) and declared.archive(value)
            found.append(archived[1] if archived else value)
    return found


def refuse(store, how, on=True):
    setattr(store.texts, how, on)
    for declared in DECLARED:
        if isinstance(declared, Collection):
            setattr(store.database(declared.database or declared.key), how, on)


async def is_saved_and_seen_by_another_tab(it):
    texts, databases, value = {}, {}, it.value()
    one, other = fake_store(texts, databases), fake_store(texts, databases)
    assert await it.values(other) == []
    await it.save(one, value)
    assert await it.values(one) == await it.values(other) == [value]
    assert not one.unsaved
    worth = it.declared.worth_keeping(value if it.is_document else value.head)
    assert one.listener.calls == [("changed", it.key)] * bool(worth)
    await erase(other, DECLARED)
    assert await it.values(one) == []


async def outlasts_storage_that_is_full_or_denied(it):
    for how in ("full", "denied"):
        texts, databases, value = {}, {}, it.value()
        store = fake_store(texts, databases)
        refuse(store, how)
        await it.save(store, value)
        assert await it.values(store) == [value]
        assert store.unsaved and store.listener.calls.count(("unsaved", it.key)) == 1
        if it.declared in DOCUMENTS:
            assert await it.values(await restore(fake_store(), await backup_of(store))) == [value]
        refuse(store, how, False)
        store.retry()
        assert not store.unsaved
        assert await it.values(fake_store(texts, databases)) == [value]


async def never_loses_text_that_is_damaged_or_newer(it):
    whole = it.text_of(it.value())
    newer = json.dumps(json.loads(whole) | {"version": 99, "added": "later"})
    for text in (whole[: it.rng.randrange(1, len(whole))], "[]", newer):
        for full in (False, True):
            texts, databases, value = {}, {}, it.value()
            it.plant(texts, databases, text)
            store = fake_store(texts, databases)
            store.texts.full = full
            if it.rng.random() < 0.5:  # it may be written to before it is ever read
                assert await it.values(store) == []
            await it.save(store, value)
            store.texts.full = False
            store.retry()
            later = fake_store(texts, databases)
            assert await it.values(store) == await it.values(later) == [value]
            saved = BackupReader().feed((await backup_of(later)).encode())
            assert text in [line.text for line in saved]


async def restores_a_newer_releases_line_without_using_or_losing_it(it):
    newer = json.dumps(json.loads(it.text_of(it.value())) | {"version": 99})
    line = BackupLine(it.key, newer) if it.is_document else BackupLine(it.key, newer, "one", newer)
    store, value = fake_store(), it.value()
    await it.save(store, value)
    await restore(store, *[f"{write_line(line)}\n"] * 2)
    assert await it.values(store) == [value]
    saved = BackupReader().feed((await backup_of(store)).encode())
    assert [each.text for each in saved].count(newer) == 1


async def is_backed_up_as_it_declares(it):
    store, value = fake_store(), it.value()
    await it.save(store, value)
    store.set_aside(it.key, "damaged")
    wanted = getattr(it.declared, "backup", "always")
    assert (it.declared in DOCUMENTS) == (wanted != "never"), "see CONTRIBUTING.md"
    for private in (False, True):
        file = await backup_of(store, private)
        held = wanted == "always" or (private and wanted == "private")
        assert await it.values(await restore(fake_store(), file)) == [value] * held
        assert private or ("secret" not in file and ("damaged" in file) == held)


async def merges_in_either_order_and_only_once(it):
    files = []
    for _ in range(2):
        await it.save(store := fake_store(), it.value())
        files.append(await backup_of(store))
    one, other = await restore(fake_store(), *files), await restore(fake_store(), *files[::-1])
    merged = await contents(one)
    assert merged == await contents(other)
    assert merged == await contents(await restore(one, *files, await backup_of(other)))


async def keeps_both_of_two_copies_that_differ(it):
    """One tab could not save, and meanwhile another did."""
    texts, databases, mine, theirs = {}, {}, it.value(), it.value()
    store = fake_store(texts, databases)
    store.texts.full = True
    await it.save(store, mine)
    await it.save(fake_store(texts, databases), theirs)
    store.texts.full = False
    store.retry()
    later = fake_store(texts, databases)
    if (joined := mine if mine == theirs else it.declared.merge(mine, theirs)) is not None:
        assert await it.values(later) == [joined if it.is_document else renamed(joined, "one")]
    else:
        for value in (mine, theirs):
            await it.save(alone := fake_store(), value)
            assert await contents(alone) <= await contents(later)


async def keeps_any_number_of_items(it):
    if not it.is_document:
        here, there, value = fake_store(), fake_store(), it.value()
        for number in range(MANY):
            await it.save((here, there)[number % 2], renamed(value, f"{number}"))
        await restore(here, await backup_of(there))
        assert len(await it.values(here)) == MANY


async def survives_a_reload_before_the_database_has_written(it):
    if not it.is_document:
        texts, value = {}, it.value()
        store, other = fake_store(texts), fake_store(texts)
        await it.values(other)  # a tab that was open already
        store.spawn = lambda work: work.close()
        store.collection(it.declared).add(value)
        left = dict(texts)
        assert await it.values(await restore(fake_store(), await backup_of(other))) == [value]
        texts.update(left)
        assert await it.values(fake_store(texts)) == [value]
        assert not [key for key in texts if key.startswith(f"{it.key}:")]


@pytest.mark.parametrize("declared", DECLARED, ids=lambda each: each.key)
@pytest.mark.parametrize(
    ("check", "seeds"),
    [
        (is_saved_and_seen_by_another_tab, 3),
        (outlasts_storage_that_is_full_or_denied, 2),
        (never_loses_text_that_is_damaged_or_newer, 2),
        (restores_a_newer_releases_line_without_using_or_losing_it, 1),
        (is_backed_up_as_it_declares, 1),
        (merges_in_either_order_and_only_once, 25),
        (keeps_both_of_two_copies_that_differ, 8),
        (keeps_any_number_of_items, 1),
        (survives_a_reload_before_the_database_has_written, 1),
    ],
)
@pytest.mark.usefixtures("no_other_event_loop")
def test_every_document(declared, check, seeds):
    async def with_each_seed():
        for seed in range(seeds):
            await check(Subject(declared, seed))

    asyncio.run(with_each_seed())
