from pathlib import Path

import pytest

from gin.engine.errors import GinError, NewerVersion
from gin.profile import coins
from gin.profile.account import ACCOUNT, new_account, tidy_name
from gin.profile.coins import HELD, PLAYING, SETTLED, balance

STORED = (Path(__file__).parent.parent / "fixtures/account-1.json").read_text("utf-8")


def test_a_new_account_has_a_name_and_a_thousand_coins():
    account = new_account()
    assert account.name and balance(account.ledger) == 1000
    assert ACCOUNT.format.load(ACCOUNT.format.dump(account)) == account


def test_an_account_stored_by_version_1_opens():
    account = ACCOUNT.format.load(STORED)
    assert (account.name, account.avatar, account.back_in_use) == ("Zoë", "owl", "harbour")
    assert balance(account.ledger) == 1000 + 100 - 200 + 50


def test_the_reward_comes_once_a_day():
    ledger = {}
    for day in ("2026-03-01", "2026-03-01", "2026-03-02", "2026-03-01"):
        ledger = coins.with_reward(ledger, day)
    assert balance(ledger) == 1200 and not coins.rewarded(ledger, "2026-03-03")


def test_a_back_is_paid_for_once_and_only_if_affordable():
    ledger = coins.with_back(coins.with_back({}, "midnight"), "midnight")
    assert balance(ledger) == 200
    with pytest.raises(GinError, match="takes 400 coins, and you have 200"):
        coins.with_back(ledger, "tartan")
    assert new_account()._replace(back="tartan").back_in_use == ""


def test_a_stale_posting_cannot_undo_a_result():
    ledger = {}
    for stage, amount in [(HELD, -50), (PLAYING, -50), (SETTLED, 50), (SETTLED, 50), (HELD, -50)]:
        ledger = coins.with_match(ledger, "m", stage, amount)
    assert balance(ledger) == 1050
    voided = coins.with_match(ledger, "m", SETTLED, 0)
    assert balance(coins.merged(ledger, voided)) == balance(coins.merged(voided, ledger)) == 1000


def test_restoring_a_backup_adds_nothing_twice_and_erases_nothing_newer():
    old = ACCOUNT.format.load(STORED)
    newer = old._replace(
        name="Zed", edited=old.edited + 1, ledger=coins.with_back(old.ledger, "deco")
    )
    assert ACCOUNT.merge(newer, old) == newer
    assert ACCOUNT.merge(new_account(), old) == old


def test_restoring_never_replaces_an_account_from_a_newer_release():
    with pytest.raises(NewerVersion):
        ACCOUNT.format.load(STORED.replace('"version": 1', '"version": 2'))


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("[2, 100]", '[2, "100"]', "two whole numbers"),
        ("[2, 100]", "7", "two whole numbers"),
        ('"ledger"', '"other"', '"ledger" is missing'),
        ("gin-account", "gin-record", "gin-account"),
    ],
)
def test_a_damaged_account_names_the_cause(old, new, why):
    with pytest.raises(GinError, match=why):
        ACCOUNT.format.load(STORED.replace(old, new))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("\u202eevil\x00\ud800", "evil"),
        ("Ann \u202e Lee", "Ann Lee"),
        ("<b>Bob</b>", "<b>Bob</b>"),
        ("W" * 500, "W" * 20),
        ("\u200d ", "Player"),
        ("李小龍", "李小龍"),
    ],
)
def test_a_name_is_one_short_line(typed, shown):
    assert tidy_name(typed) == shown
