"""Saved matches that put the page in a known position."""

from gin.engine.record import Record, record_to_json
from tests.browser.player import resume
from tests.engine.deals import match, rules

# After taking the upcard and throwing the K♦, the two of hearts can be in a run or in a set.
TWO_WAYS = {
    "first": "2H 3H 4H 2C 2D 9S TS JS QS KD",
    "second": "4C 6C 8C TC QC 3D 5D 7D 9D KH",
    "upcard": "KS",
}


def open_at(page, *moves, query="speed=instant", settings=None, house=None, **dealt):
    """The player is the non-dealer. The cards default to those of tests/engine/deals.py."""
    position = match(*moves, under=rules(**(house or {})), **dealt)
    return resume(page, record_to_json(Record(position, {})), query, **(settings or {}))
