"""What the releases 049bc54 and 2daff15 stored or exported opens whole.

The profile fixtures are from real pages, by `python -m tools.check_upgrade --save`.
"""

import json
from pathlib import Path

import pytest

from gin.store.declarations import Row
from tests.store.fakes import FakeRows
from tests.web import saved_data
from tools.check_upgrade import held

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASES = ["049bc54", "2daff15"]


def profile(release):
    return json.loads((FIXTURES / f"profile-{release}.json").read_text("utf-8"))


def fixture(name):
    return (FIXTURES / name).read_text("utf-8").strip()


def old_backup(texts):
    lines = [{"kind": key, "text": text} for key, text in texts.items()]
    head = {"format": "gin-backup", "version": 1, "items": len(lines)}
    return "\n".join(map(json.dumps, [head, *lines]))


@pytest.mark.parametrize("release", RELEASES)
def test_a_used_profile_opens_whole_and_plays_on(open_page, release):
    old = profile(release)
    page = open_page(stored=old["texts"], rows=saved_data.by_id(map(Row._make, old["rows"])))
    assert page.phase == "discard" and page.document.documentElement.dataset.felt == "blue"
    assert held(saved_data.backed_up(page)).items() >= held(old["backup"]).items()
    assert len(saved_data.listed(page)) == len(old["rows"]) > 0
    assert page.notices == [] and saved_data.set_aside(page) == []


@pytest.mark.parametrize("release", RELEASES)
def test_its_backup_restores_whole(open_page, release):
    page, backup = open_page(), profile(release)["backup"]
    assert "ready to continue" in saved_data.restore(page, backup)
    assert held(saved_data.backed_up(page)) == held(backup)


def test_every_line_of_the_first_backup_format_is_restored(open_page):
    page = open_page()
    report = saved_data.restore(page, fixture("backup-v1.jsonl"))
    assert report == (
        "Restored 1 finished match. Also restored: Settings, Online account. "
        "Your match in progress is ready to continue. Set aside below: 1."
    )
    assert saved_data.listed(page)[0].startswith("Won 284–0") and len(page.moves) == 2
    assert saved_data.set_aside(page) == ['{"format": "gin-rec']


def test_friends_in_an_old_backup_are_restored(open_page):
    page = open_page()
    assert "Friends" in saved_data.restore(page, old_backup({"friends": fixture("friends-1.json")}))


def test_the_old_order_of_the_cards_and_the_old_outbox_are_read(open_page):
    old = profile("2daff15")
    ((id, _, record),) = old["rows"]
    first = open_page(stored={"match": old["texts"]["match"]})
    cards = " ".join(reversed(first.cards.split()))
    order = f"{first.app.sessions.current.view.dealt} {cards}"
    page = open_page(stored=first.stored | {"order": order, f"finished:{id}": record})
    assert page.cards == cards and page.browser.database("history").rows[id].body == record


class FailingRows(FakeRows):
    """Stops working after some writes, as if the page had been closed there."""

    def __init__(self, writes, commits):
        super().__init__()
        self.writes, self._commits = writes, commits

    async def update(self, ids, change):
        self.writes -= 1
        if self.writes == -1 and self._commits:  # the page never hears of it
            await super().update(ids, change)
        self.denied = self.writes < 0
        await super().update(ids, change)


@pytest.mark.parametrize("commits", [False, True])
@pytest.mark.parametrize("writes", range(3))
def test_a_migration_that_is_cut_off_loses_and_doubles_nothing(open_page, writes, commits):
    going, ended = (data := json.loads(fixture("two-players-1.json")))["matches"]
    texts = {
        "score-pad": fixture("score-pad-1.json"),
        "two-players": json.dumps(data | {"matches": [going]}),
        "two-players-finished": json.dumps(data | {"matches": [ended]}),
    }
    whole, stored = held(old_backup(texts)), dict(texts)
    failing = {name: FailingRows(writes, commits) for name in ("pad", "pair")}
    assert (
        held(saved_data.backed_up(open_page(stored=stored, databases=failing))).keys()
        <= whole.keys()
    )

    databases = {name: FakeRows(failing[name]._rows) for name in failing}
    page = open_page(stored=stored, databases=databases)
    assert held(saved_data.backed_up(page)) == whole and not stored.keys() & texts.keys()
