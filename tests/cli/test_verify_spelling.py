from gin.coach.fingerprint import fingerprint
from gin.engine.match import Match
from gin.engine.record import Record, write_record
from tests.cli.test_replay_and_bot import run
from tests.engine.deals import rules


def test_verify_accepts_what_a_player_copied_from_the_table():
    record = write_record(Record(Match.start(rules()).deal_from("shop window"), {}))
    shown = fingerprint("shop window")[:14] + "..."
    done = run("verify", "-", "--code", "Shop window ", "--fingerprint", shown, stdin=record)
    assert (done.returncode, done.stdout.count("OK: ")) == (0, 3)
    assert "differs only in spacing and capitals from 'shop window'" in done.stdout
    assert fingerprint("shop window") in done.stdout
