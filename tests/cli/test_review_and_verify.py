import json

from gin.coach.fingerprint import fingerprint
from gin.engine.match import Match
from gin.engine.record import Record, write_record
from tests.cli.commands import run, run_bare
from tests.engine.deals import casual_match, match, rules

SLIP = write_record(Record(match("take", "discard 5H", "draw", "discard KD"), {}))
KNOCKED = write_record(Record(match("take", "knock TS"), {}))


def test_review_prints_a_line_for_each_record_and_reads_on_after_a_bad_one():
    done = run("review", "-", "--json", stdin=f'{SLIP}\n{{"format": "gin-record"}}\n{KNOCKED}\n')
    slip, bad, knocked = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, list(bad)) == (1, ["error"])
    (hand,) = slip["hands"]
    assert [(move["seat"], move["move"]) for move in hand["moves"]] == [
        *[(0, "take"), (0, "discard 5H")],
        *[(1, "draw"), (1, "discard KD")],
    ]
    assert list(hand["moves"][1]) == ["seat", "move", "best", "loss", "grade"]
    assert hand["moves"][1]["grade"] == "blunder"
    assert hand["luck"][0] > 0 > hand["luck"][1]
    assert knocked["accuracy"][1] is None and knocked["rating"][1] is None
    assert slip["rating"][0]["decisions"] == 2 and not slip["rating"][0]["reliable"]
    assert slip["leaks"][0][0]["kind"] == "late-knock"


def test_review_tells_the_story():
    done = run_bare("review", "-", stdin=f"{SLIP}\n{KNOCKED}")
    assert done.returncode == 0
    for part in ("Seat 0: discard 5H  blunder", "Unfinished", "For seat 0: +64 = its choices"):
        assert part in done.stdout


def test_review_names_each_bots_leaks_whichever_seat_it_had():
    # The take makes a meld, so the discard is the one fault whatever the weights.
    slip = match("take", "discard 5H", first="4H 5H 6H 9C 9D 9S JS QS KH AC", upcard="KS")
    seatings = (["A", "B"], ["A", "B"], ["B", "A"])
    records = "\n".join(write_record(Record(slip, {"bots": bots})) for bots in seatings)
    done = run("review", "-", "--summary", stdin=records)
    assert done.returncode == 0
    a, a_leak, b, b_leak = done.stdout.splitlines()
    assert (
        a.startswith("A, over 3 matches: no rating yet")
        and a.endswith(" in 4")
        and b.endswith(" in 2")
    )
    assert a_leak.startswith("  Knocking too late: ") and b_leak == a_leak


def test_verify_checks_the_code_the_fingerprint_and_the_decks():
    meta = {"deal": "7", "fingerprint": fingerprint("7")}
    record = write_record(Record(casual_match(rules(), 7), meta))
    done = run("verify", "-", stdin=record)
    assert (done.returncode, done.stdout.count("OK: ")) == (0, 2)
    done = run("verify", "-", "--fingerprint", fingerprint("8"), stdin=record)
    assert (done.returncode, done.stdout.count("FAILED: The code does not fit")) == (1, 1)
    done = run("verify", "-", "--code", "8", stdin=record)
    assert (done.returncode, done.stdout.count("FAILED")) == (1, 2)
    assert run("verify", "--code", "8", "--fingerprint", fingerprint("8")).returncode == 0


def test_verify_says_what_it_lacks():
    assert "names no deal code" in run("verify", "-", stdin=KNOCKED).stderr
    assert "is not a fingerprint" in run("verify", "--code", "8", "--fingerprint", "12").stderr
    assert run("verify").returncode == 2


def test_verify_accepts_what_a_player_copied_from_the_table():
    record = write_record(Record(Match.start(rules()).deal_from("shop window"), {}))
    shown = fingerprint("shop window")[:14] + "..."
    words = "verify", "-", "--code", "Shop window ", "--fingerprint", shown
    done = run_bare(*words, stdin=record)
    assert (done.returncode, done.stdout.count("OK: ")) == (0, 3)
    assert "differs only in spacing and capitals from 'shop window'" in done.stdout
    assert fingerprint("shop window") in done.stdout
