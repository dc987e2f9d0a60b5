"""A scripted player who breaks the rules, or sends rubbish."""

import json

import pytest

from gin.engine.cards import DECK, NAMES, each, mask_of
from gin.engine.fields import MAX_DEPTH
from gin.engine.match import Ended
from gin.engine.moves import Move
from gin.engine.record import read_record, write_record
from gin.engine.rules import Rules
from gin.online.shuffle import Shuffle, faces, key
from tests.online.world import SMALL, World

LONG = Rules(target=500)


def assert_forfeit(honest, why):
    room = honest.room
    assert (
        why in room.flags.foul and room.foul.template.format(**room.foul.facts) == room.flags.foul
    )
    assert room.ended == Ended("failed audit", room.seat)
    (record,) = honest.history.values()
    assert read_record(write_record(record)).match == room.match


def send_move(cheat, text):
    cheat.inject(do="move", number=len(cheat.room.game.match.hand.moves), move=text)


def tamper(cheat, kind, change):
    """Alters each step of this kind on its way out."""
    honest_send = cheat.room.game.send
    cheat.room.game.send = lambda step: honest_send(change(step) if step["do"] == kind else step)


def test_discarding_a_card_that_the_other_holds_forfeits_at_once():
    world = World()
    cheat, honest = world.about_to("discard", *world.friends())
    send_move(cheat, f"discard {NAMES[each(honest.room.match.hand.held[honest.room.seat])[0]]}")
    world.wait(1)
    assert_forfeit(honest, "is not in the player's hand")


@pytest.mark.parametrize(
    ("move", "why"), [("draw", "a card has been drawn"), ("big-gin", "no big gin")]
)
def test_an_illegal_move_forfeits_and_earns_no_key(move, why):
    world = World()
    cheat, honest = world.about_to("discard", *world.friends())
    cheat.heard.clear()
    send_move(cheat, move)
    world.wait(1)
    assert_forfeit(honest, why)
    assert cheat.heard and not any('"keys"' in text or '"seed"' in text for text in cheat.heard)


def test_discarding_a_card_from_the_stock_is_caught():
    world = World()
    cheat, honest = world.about_to("discard", *world.friends(LONG))
    seen = [side.room.match.hand for side in (cheat, honest)]
    card = each(DECK & ~mask_of(seen[0].deck + seen[1].deck))[0]
    hand, game = seen[0], cheat.room.game
    held = [0, 0]
    held[game.seat], held[1 - game.seat] = hand.held[game.seat], hand.held[1 - game.seat]
    held[game.seat] ^= 1 << card | 1 << hand.legal_moves()[0].card
    game.match = game.match.with_hand(hand._replace(held=tuple(held)))
    game.play(Move("discard", card))
    world.until(lambda: honest.room.over, play=True)
    assert_forfeit(honest, NAMES[card])


def test_a_knock_with_too_much_deadwood_fails_the_audit():
    world = World()
    cheat, honest = world.about_to("discard", *world.friends())
    send_move(cheat, f"knock {NAMES[cheat.best_move().card]}")
    cheat.inject(do="reveal", seed=cheat.room.game.shuffle.seed)
    world.wait(1)
    assert_forfeit(honest, "the knock limit is 10")


def test_a_false_seed_fails_the_audit_and_loses_the_entry():
    world = World()
    honest, cheat = world.about_to("knock", *world.strangers(50))
    tamper(cheat, "reveal", lambda step: step | {"seed": "ab" * 32})
    honest.act()
    world.wait(2)
    assert_forfeit(honest, "does not match the shuffle")
    assert honest.coins == 1050


@pytest.mark.parametrize("false_key", ["00" * 32, "07" * 32, "ff" * 32])
def test_a_false_key_for_a_draw_forfeits(false_key):
    world = World()
    honest, cheat = world.about_to("draw", *world.friends())
    tamper(cheat, "keys", lambda step: step | {"keys": [false_key]})
    honest.act()
    world.wait(2)
    assert_forfeit(honest, "did not unmask a card")


def test_a_stacked_shuffle_deals_normally_and_then_fails_the_audit():
    """The host leaves the deck in an order of its own choosing, not the one its seed gives."""
    world = World()
    cheat, honest = world.invite(LONG)

    class Stacker(Shuffle):
        def make_pass(self, group, number, seed):
            if number == 0:
                mask = key(group, seed, "mask")
                return tuple(group.multiply(face, mask) for face in faces(group))
            return (yield from super().make_pass(group, number, seed))

    while not cheat.room:
        world.now += 0.5
        honest.turn()
        cheat.client._meet()
    cheat.room.game.shuffle = Stacker(cheat.room.game.shuffle.seed)
    world.until(lambda: honest.room and honest.room.over, play=True)
    assert len(honest.room.match.hand.moves) > 2
    assert_forfeit(honest, "does not match the shuffle")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda deck: deck[:1] + deck[:-1], "a card twice"),
        (lambda deck: ["ff" * 32, *deck[1:]], "not an element"),
        (lambda deck: [SMALL.multiply(card, 5) for card in deck], "did not unmask"),
    ],
)
def test_a_bad_deck_forfeits_before_a_card_is_played(change, why):
    world = World()
    knocker, other = world.about_to("knock", *world.friends(LONG))
    honest, cheat = sorted((knocker, other), key=lambda side: side.room.seat)
    tamper(cheat, "pass", lambda step: step | {"deck": change(step["deck"])})
    knocker.act()
    world.wait(5)
    assert_forfeit(honest, why)


@pytest.mark.parametrize("withholder_knocks", [True, False])
def test_withholding_the_reveal_cannot_win_or_void_the_match(withholder_knocks):
    world = World()
    knocker, defender = world.about_to("knock", *world.strangers(200))
    cheat, honest = (knocker, defender) if withholder_knocks else (defender, knocker)
    tamper(cheat, "reveal", lambda step: {"do": "say", "phrase": 3})
    knocker.act()
    world.wait(1)
    cheat.client._give_up_if_undealt = cheat.room.advance = (
        lambda: ()
    )  # it goes on answering, and no more
    world.wait(100)
    assert not honest.room.over and not honest.room.match.hand.finished
    cheat.disconnect()  # to make its own claim look believable
    cheat.inject(do="stop", reason="abandoned")
    world.wait(25)
    assert honest.room.flags.their_stop == "abandoned"
    if not honest.room.over:
        honest.room.claim()
    world.wait(5)
    assert honest.room.match.winner == honest.room.seat and honest.coins == 1200


@pytest.mark.parametrize("reason", ["timed out", "interrupted", "resigned"])
def test_whoever_has_stopped_the_match_cannot_go_on_to_try_a_knock(reason):
    """It would see the other's seed, and reveal its own only if the knock had won."""
    world = World()
    cheat, honest = world.about_to("knock", *world.strangers(50))
    cheat.inject(do="stop", reason=reason)
    cheat.act()
    world.wait(2)
    assert honest.was_told("out of turn") and honest.room.over
    assert not any('"seed"' in text for text in cheat.heard)


@pytest.mark.parametrize("entry", [0, 200])
def test_a_stranger_cannot_undo_a_loss_by_proposing_the_same_room_again(entry, monkeypatch):
    world = World()
    honest, cheat = sorted(world.strangers(entry), key=lambda side: side.room.seat)
    secret = cheat.room.terms.secret
    cheat.client.leave()
    world.wait(2)
    honest.client.leave()
    world.wait(10)
    history = dict(honest.history)
    honest.client.sit(50)
    cheat.client.sit(50)
    cheat.client._is_used = lambda terms: False
    monkeypatch.setattr("gin.online.meeting.new_secret", lambda: secret)
    world.wait(10)
    assert cheat.room.terms.secret == secret
    honest.client.leave()
    assert honest.coins == 1000 + entry and honest.history == history


def test_a_deeply_nested_step_cannot_make_the_save_unreadable():
    world = World()
    honest, cheat = world.friends()
    cheat.inject(do="say", phrase=json.loads("[" * (MAX_DEPTH - 3) + "]" * (MAX_DEPTH - 3)))
    cheat.turn()
    honest.client.link.receive(world.now)
    honest.client.save()  # as it does when a step arrives during a shuffle
    honest.reload()
    assert honest.room and not honest.set_aside


def test_a_claim_in_a_match_with_no_timer_is_refused():
    world = World()
    cheat, honest = world.friends()
    cheat.inject(do="stop", reason="timed out")
    world.wait(1)
    assert honest.was_told("your time had not run out") and not honest.room.over


def test_a_claim_before_the_time_is_up_wins_nothing():
    world = World()
    cheat, honest = world.about_to("discard", *world.strangers())
    world.wait(90)
    cheat.inject(do="stop", reason="timed out", used=-5)
    world.wait(1)
    assert honest.room.ended == Ended("abandoned", None) and honest.coins == 1000


@pytest.mark.parametrize("reason", ["failed audit", "called off"])
def test_a_loser_cannot_talk_its_way_out(reason):
    world = World()
    cheat, honest = world.about_to("discard", *world.strangers(50))
    cheat.inject(do="stop", reason=reason)
    world.wait(1)
    assert honest.room.match.winner == honest.room.seat and honest.coins == 1050


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ({"do": "move", "number": 99, "move": "draw"}, "out of turn"),
        ({"do": "move", "number": 0, "move": "pass"}, "repeats a move"),
        ({"do": "move", "number": 1, "move": "castle"}, "is not a move"),
        ({"do": "move", "number": True, "move": "draw"}, "whole number"),
        ({"do": "keys", "keys": ["00" * 32]}, "out of turn"),
        ({"do": "reveal", "seed": "00" * 32}, "out of turn"),
        ({"do": "pass", "number": 0, "deck": []}, "out of turn"),
        ({"do": "say", "phrase": 99}, "cannot be 99"),
        ({"do": "stop", "reason": "boredom"}, "no known reason"),
        ({"do": "dance"}, "no step 'dance'"),
        ({"do": ["move"]}, "no step a list"),
    ],
)
def test_a_bad_step_is_named_and_the_match_goes_on(step, told):
    world = World()
    honest, cheat = world.about_to("discard", *world.friends(Rules(target=1)))
    cheat.inject(**step)
    world.wait(1)
    assert honest.was_told(told)
    world.finish(honest, cheat)
    assert honest.room.match == cheat.room.match and honest.room.ended is None


def test_bad_messages_are_named_and_the_match_goes_on():
    world = World()
    honest, cheat = world.friends(Rules(target=1))
    world.wait(3)
    last = json.loads(honest.heard[-1])
    cases = [
        ("hello", "not valid JSON"),
        ("[]", "expected an object"),
        ("[" * 5000, "nested too deeply"),
        ('{"gin": 2, "type": "steps", "x": ' + "9" * 9000 + "}", "too long"),
        ("x" * 1_000_000, "too large"),
        (last, "a repeat"),
        (last | {"gin": 3}, "mine-older"),
        (last | {"proof": "guess"}, "not part of this match"),
        (last | {"serial": 1001, "have": 5000}, "out of step"),
        (last | {"serial": 1002, "from": -1}, "cannot be -1"),
        (last | {"serial": 1003, "steps": [7]}, "list of objects"),
    ]
    for message, told in cases:
        honest.notices.clear()
        cheat.send_raw(message)
        honest.turn()
        assert honest.was_told(told), told
    for _ in range(5000):
        cheat.send_raw("flood")
    honest.notices.clear()
    honest.turn()
    assert len(honest.notices) == 1 and honest.was_told("flooded")
    world.finish(honest, cheat)
    assert honest.room.match == cheat.room.match and honest.room.ended is None


def test_any_damage_to_any_field_of_a_step_is_survived():
    rubbish = [None, -1, 2**70, 1.5, "", "zz", "\ud800", [], [[]], {}, ["00" * 32] * 52, True]
    for seed in range(60):
        world = World(seed)
        cheat, honest = world.friends(LONG)
        pick = world.random.choice

        def damage(step, pick=pick):
            return step | {pick([name for name in step if name != "do"]): pick(rubbish)}

        tamper(cheat, pick(["pass", "keys", "move", "reveal"]), damage)
        world.until(lambda side=honest: side.notices or side.room.over, play=True)
        before = honest.room.match
        honest.reload()
        assert honest.room.match == before and not honest.set_aside
        assert before.winner in (None, honest.room.seat)
