import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gin.site import SiteError, cache


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GIN_RUMMY_CACHE", str(tmp_path / "cache"))


def test_two_builds_at_once_end_with_one_whole_entry():
    both_busy = threading.Barrier(2, timeout=60)

    def make(into):
        (into / "first").write_text("1")
        both_busy.wait()
        (into / "second").write_text("2")

    with ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda _: cache.folder("entry", make), range(2))
    assert one == other
    assert cache.read_tree(cache.root()) == {"entry/first": b"1", "entry/second": b"2"}


def test_an_interrupted_entry_is_made_again():
    def interrupted(into):
        (into / "half").write_text("")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.folder("entry", interrupted)
    cache.folder("entry", lambda into: cache.write_tree(into, {"whole": b""}))
    assert cache.read_tree(cache.root()) == {"entry/whole": b""}


def test_a_cache_that_cannot_be_written_says_how_to_move_it():
    cache.root().write_text("a file")
    with pytest.raises(SiteError, match="GIN_RUMMY_CACHE"):
        cache.folder("entry", lambda into: None)
