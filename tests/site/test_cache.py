import json
import os
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from gin.site import SiteError, cache, languages, node
from gin.site.build import build


@pytest.fixture(autouse=True)
def own_cache(request, tmp_path, monkeypatch):
    if request.node.get_closest_marker("slow"):
        node.modules()  # from the usual cache
    monkeypatch.setenv("GIN_RUMMY_CACHE", str(tmp_path / "cache"))


def entries():
    return cache.read_tree(cache.root())


def test_two_builds_at_once_end_with_one_whole_entry():
    both_busy = threading.Barrier(2, timeout=60)

    def make(into):
        (into / "first").write_text("1")
        both_busy.wait()
        (into / "second").write_text("2")

    with ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda _: cache.entry("entry", make), range(2))
    assert one == other
    assert entries() == {"entry/first": b"1", "entry/second": b"2"}


def test_an_interrupted_entry_is_made_again():
    def interrupted(into):
        (into / "half").write_text("")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.entry("entry", interrupted)
    cache.entry("entry", lambda into: cache.write_tree(into, {"whole": b""}))
    assert entries() == {"entry/whole": b""}


@pytest.mark.parametrize("step", ["mkdir", "rmdir"])
def test_ctrl_c_while_the_scratch_folder_is_made_or_removed_leaves_none(monkeypatch, step):
    store, usual = cache.root(), getattr(os, step)
    store.mkdir(parents=True)

    def interrupted(path, *arguments, **options):
        if step == "mkdir":
            usual(path, *arguments, **options)
        monkeypatch.setattr(os, step, usual)
        raise KeyboardInterrupt

    monkeypatch.setattr(os, step, interrupted)
    with pytest.raises(KeyboardInterrupt):
        cache.entry("entry", lambda into: None)
    assert list(store.glob("unfinished-*")) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: (entry / "big/AS.svg").unlink(),
        lambda entry: shutil.rmtree(entry / "big"),
        lambda entry: (entry / "big/AS.svg").write_bytes(bytes(3)),
        lambda entry: (entry / cache.CONTENTS).unlink(),
        lambda entry: (entry / cache.CONTENTS).write_bytes(b""),
    ],
    ids=["file", "folder", "zeroed file", "no list", "empty list"],
)
def test_only_a_whole_entry_is_trusted(damage):
    cards, made = {"big/AS.svg": b"ace", "four/2S.svg": b"two"}, []

    def make(into):
        made.append(into)
        cache.write_tree(into, cards)

    cache.entry("entry", make)
    damage(cache.root() / "entry")
    for _ in range(2):
        assert cache.entry("entry", make) == cards
    assert len(made) == 2
    assert [path.name for path in cache.root().iterdir()] == ["entry"]


def age(*names):
    long_ago = time.time() - cache.KEEP_SECONDS - 60
    for name in names:
        os.utime(cache.root() / name, (long_ago, long_ago))


def test_pruning_takes_only_our_own_folders_that_have_long_been_unused():
    for key in ("idle", "used", "new"):
        cache.made("kind", key, lambda: {"file": b""})
    others = {"kind/unfinished-killed/a": b"", "kind/unfinished-busy/a": b"", "photos/2020/a": b""}
    cache.write_tree(cache.root(), others)
    age("kind/idle", "kind/used", "kind/unfinished-killed", "photos/2020")
    cache.made("kind", "used", pytest.fail)
    cache.prune()
    left = ["kind/new/file", "kind/unfinished-busy/a", "kind/used/file", "photos/2020/a"]
    assert list(entries()) == left


def test_an_entry_that_is_pruned_while_it_is_read_still_comes_whole(monkeypatch):
    files, loads = {"a": b"1", "b": b"2"}, json.loads
    cache.made("kind", "key", lambda: files)

    def prune_meanwhile(text):
        age("kind/key")
        cache.prune()
        assert entries() == {}
        return loads(text)

    monkeypatch.setattr(json, "loads", prune_meanwhile)
    assert cache.made("kind", "key", lambda: files) == files


@pytest.mark.slow
def test_a_build_prunes_the_cache(monkeypatch):
    monkeypatch.undo()
    pruned = []
    monkeypatch.setattr(cache, "prune", lambda: pruned.append(True))
    build()
    assert pruned


def test_a_cache_that_cannot_be_written_says_how_to_move_it():
    cache.root().write_text("a file")
    with pytest.raises(SiteError, match="GIN_RUMMY_CACHE"):
        cache.entry("entry", lambda into: None)


@pytest.mark.slow
def test_a_language_is_made_again_when_its_words_or_the_page_change():
    def made(word="Spielen", body="Play", screen="Play"):
        header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);"'
        sources = {"gin/text/de.po": f'{header}\n\nmsgid "Play"\nmsgstr "{word}"'.encode()}
        page = f"<title>Gin</title></head><body>{body}</body>"
        words = json.loads(languages.files(sources, page, {"a.html": screen})["de"])
        return words["body"], words["screens"]["a.html"]

    assert made() == ("Spielen", "Spielen")
    assert made(word="Los") == ("Los", "Los")
    assert made(body="Stop") == ("Stop", "Spielen")
    assert made(screen="Stop") == ("Spielen", "Stop")


@pytest.mark.slow
def test_a_key_is_of_the_code_that_runs_and_not_of_a_later_save(tmp_path, monkeypatch):
    """`serve --dev` goes on running the modules that it began with."""
    languages.files({}, "", {})
    (tmp_path / "markup.py").write_text("saved = 'later'\n")
    monkeypatch.setattr(languages.markup, "__file__", str(tmp_path / "markup.py"))
    languages.files({}, "", {})
    assert len(list((cache.root() / "languages").iterdir())) == 1
