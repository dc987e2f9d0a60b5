import asyncio
import gc
import os
import time
from pathlib import Path

import pytest

# Imports and the stand-in pages make many objects, and few of them are garbage.
gc.set_threshold(200_000, 100)
# numpy's idle threads would spin on the core that another worker needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Less optimising compiles the trainer in half the time. Real training must not reuse that code.
os.environ["NUMBA_OPT"] = "1"
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parent / "__pycache__" / "numba")


@pytest.fixture
def time_zone():
    """time_zone(-8) sets the clock to that many hours from UTC. The test starts in UTC."""

    def move_to(hours):
        patch.setenv("TZ", f"LOCAL{-hours:+}")
        time.tzset()

    with pytest.MonkeyPatch.context() as patch:
        move_to(0)
        yield move_to
    time.tzset()


def pytest_collection_finish():
    """Or each search for garbage would look at every module too."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Building the site takes the npm packages. Slow tests go first, so that none ends alone."""
    for item in items:
        if "site" in item.fixturenames:
            item.add_marker("slow")
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


def pytest_sessionfinish():
    """One last search shows any error in a finaliser. pytest and Python would make several more."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def no_other_event_loop():
    """After a browser test, Playwright's loop counts as running, and another could not start."""
    other = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(other)
