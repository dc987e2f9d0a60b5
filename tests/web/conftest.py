from collections import defaultdict

import pytest

from gin import text
from gin.coach import analyst
from tests.web.fake_page import Page
from tests.web.pseudo_language import pseudo_language

_WORKED_OUT = defaultdict(dict)


@pytest.fixture(autouse=True)
def room_for_a_loop(no_other_event_loop):
    """Every page has an event loop of its own."""


@pytest.fixture(autouse=True)
def one_memory_for_every_analyst(monkeypatch):
    """Many tests review the same few positions, and an evaluation depends on its view alone."""
    recall = analyst._recall

    def shared(kept, work, view):
        return recall(kept, lambda _: recall(_WORKED_OUT[work], work, view), view)

    monkeypatch.setattr(analyst, "_recall", shared)


@pytest.fixture
def language():
    """The page's sources in the pseudo-language, which Python speaks for this one test."""
    translations, sources = pseudo_language()
    text.use(translations)
    yield sources
    text.use(text.ENGLISH)


@pytest.fixture
def open_page():
    """open_page(saved, ...) starts the page under CPython; the options are those of `Page`."""
    pages = []

    def start(*arguments, **options):
        pages.append(Page(*arguments, **options))
        return pages[-1]

    yield start
    for page in pages:
        page.close()
