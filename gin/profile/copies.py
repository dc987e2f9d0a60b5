"""Compares two copies of one match, from two tabs, two devices or a file."""

from gin.engine.record import Record, write_record
from gin.profile import meta as metas


def same_match(one: Record, other: Record) -> bool:
    return metas.text(one.meta, "id") == metas.text(other.meta, "id")


def _continues(later: Record, earlier: Record) -> bool:
    long, short = (
        [step for hand in record.match.hands for step in (hand.deck, *hand.moves)]
        for record in (later, earlier)
    )
    return same_match(later, earlier) and long[: len(short)] == short


def _only_one_took_back(one: Record, other: Record) -> bool:
    """Returns whether `one` alone has a take-back, so that it may be shorter and yet newer."""
    return "take-back" in set(metas.help_used(one.meta)) - set(metas.help_used(other.meta))


def supersedes(later: Record, earlier: Record) -> bool:
    """Returns whether `later` has all the play of `earlier`, which then adds nothing."""
    return _continues(later, earlier) and not _only_one_took_back(earlier, later)


def further(one: Record, other: Record) -> Record | None:
    """The copy that has all the play of both. None if they went different ways.

    If it is unfinished, it is marked with the help that was taken on either copy.
    """
    covering = [a for a, b in ((one, other), (other, one)) if supersedes(a, b)]
    if not covering:
        return None
    best = max(
        covering, key=lambda record: (record.match.over, _without_help(record), repr(record.meta))
    )
    kinds = sorted({*metas.help_used(one.meta), *metas.help_used(other.meta)})
    if best.match.over or not kinds:
        return best
    meta = {key: value for key, value in best.meta.items() if key != "helped_moves"}
    mine, theirs = metas.helped_moves(one.meta), metas.helped_moves(other.meta)
    if mine is not None and theirs is not None and (moves := mine | theirs):
        meta["helped_moves"] = sorted(map(list, moves))
    return Record(best.match, meta | {"help": kinds})


def _without_help(record: Record) -> str:
    """Decides between equal copies, in a way that joining their help does not change."""
    meta = {key: record.meta[key] for key in sorted(record.meta) if not key.startswith("help")}
    return write_record(Record(record.match, meta))
