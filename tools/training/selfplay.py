"""Whole matches of the network against a pool of opponents, under a mix of rules."""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from gin.bots import position as at
from gin.bots.master.memory import MAX_BONUS, SCALE
from gin.engine.cards import Card
from gin.engine.hand import UPCARD
from gin.engine.rules import PRESETS, Rules
from gin.engine.scoring import Standing
from gin.engine.seats import SEATS, Seat
from gin.engine.view import RECALLED_HANDS
from tools.training import forks, samples
from tools.training.compiler import unchecked
from tools.training.entrants import Entrant, prepare
from tools.training.game import LOG_SIZE, TO_THE_END
from tools.training.players import ANY, BEGINNER, CLUB, INTERMEDIATE, SIMPLE, Player, Style
from tools.training.seats import Weights, integers, new_player, shipped
from tools.training.shorts import shorts

PRESET_SHARES = {"tournament": 36, "classic": 44, "modern": 3, "oklahoma": 15, "straight": 2}
HOUSE_RULES = 0.08  # the share of matches with random house rules
FORGETFUL = 0.04  # ... in which the learner is told nothing of earlier hands
FOR_POINTS = 0.06  # ... in which it plays for points, and not for the match
ODD_STARTS = 0.08  # the share of hands that a weak player starts for it, as a coach's pupil may
DEALS = 3  # are played at each score, since working out the stakes costs half as much as a deal
QUICK = Style(close_call=0)
LEARNER = Entrant(QUICK._replace(learns=True, explores=True))
JUDGE = LEARNER._replace(opponent="strong")
SHIPPED = Entrant(QUICK)  # plays with the shipped weights, which do not learn
_FACE_DOWN = np.arange(52) != UPCARD
_PUPILS = (BEGINNER, INTERMEDIATE)
_SPARE_ROWS = DEALS * 8 * samples.MAX_STEPS


class Samples(NamedTuple):
    values: Any
    pairs: Any
    beliefs: Any
    hands: int


def pick_rules(random: Random) -> Rules:
    rules = PRESETS[random.choices(list(PRESET_SHARES), list(PRESET_SHARES.values()))[0]]
    if random.random() >= HOUSE_RULES:
        return rules
    most = random.choice([MAX_BONUS, MAX_BONUS, 120, 300, 1000])
    gin_bonus = random.randint(0, most)
    return rules._replace(
        knock_limit=random.choice([10, random.randint(0, 10), random.randint(0, 30)]),
        gin_bonus=gin_bonus,
        undercut_bonus=random.randint(0, most),
        big_gin_bonus=random.choice([None, gin_bonus + 10]),
        tie_undercuts=random.random() < 0.5,
        target=random.choice([50, 100, 150]) * most // MAX_BONUS,
        hollywood=random.random() < 0.2,
    )


def pick_opponent(random: Random) -> Entrant:
    """A random opponent for a match. It is never `patient`, which is kept for measuring."""
    low = random.randint(1, 7)
    club = Style(CLUB, hope=random.randint(4, 30), care=random.randint(0, 300))
    styles = [
        (1.5, QUICK._replace(must_knock=ANY)),
        (2, QUICK._replace(may_knock=0)),
        (1, QUICK._replace(must_knock=low, may_knock=low)),
        (0.5, QUICK._replace(takes=False)),
        (13, Style(SIMPLE)),
        (1, Style(SIMPLE, may_knock=random.choice([0, low]), takes=random.random() < 0.8)),
        (4, club),
        (9, club._replace(may_knock=0)),
        (1, club._replace(may_knock=low)),
        (1, Style(BEGINNER)),
    ]
    pool: list[tuple[float, Entrant]]
    pool = [(20, JUDGE), (12, LEARNER), (34, SHIPPED)]
    pool += [(share, Entrant(style)) for share, style in styles]
    return random.choices([entrant for _, entrant in pool], [share for share, _ in pool])[0]


def _next_dealer(rules: Rules, dealer: Seat, winner: Seat) -> Seat:
    return {"winner": winner, "loser": 1 - winner, "alternate": 1 - dealer}[rules.next_dealer]


class Table:
    """Two seats that gather samples. With `target`, the only opponent is master with those."""

    def __init__(
        self, weights: Weights, seed: str, pairs: int, trace: float, target: Weights | None
    ) -> None:
        self.trace = trace
        self.random, self.hands, self.exploits = Random(seed), 0, target is not None
        self.shuffler = np.random.default_rng(self.random.getrandbits(64))
        self.learners = [
            new_player(QUICK, weights, 2 * pairs + _SPARE_ROWS, self.random.randrange(1, 1 << 30))
            for _ in SEATS
        ]
        self.frozen = new_player(QUICK, target or shipped())
        self.spares = [new_player(QUICK, weights).notes for _ in SEATS]

    def _pick_entrants(self) -> list[Entrant]:
        if self.exploits:
            return [LEARNER, Entrant(Style())]
        other = pick_opponent(self.random)
        learner = JUDGE if other == JUDGE else LEARNER
        if learner == LEARNER and self.random.random() < FORGETFUL:
            learner = learner._replace(opponent="unknown")
        return [learner._replace(plays_the_score=self.random.random() >= FOR_POINTS), other]

    def _odd_start(self, players: list[Player], side: int, deal: forks.Deal, log: Any) -> int:
        """Logs the first moves of a hand with a weak player on a side, and returns how many."""
        seats = [forks.watching(player, player.notes, False) for player in players]
        seats[side] = seats[side]._replace(style=Style(self.random.choice(_PUPILS)))
        _, moves = forks.play_line(seats, deal, log, 0, self.random.randrange(4, 28))
        return int(moves) - 1

    def _play_hand(self, players: list[Player], deal: forks.Deal) -> tuple[int, list[Any]]:
        """Returns the first player's points, and both players' habits after the hand."""
        log, given = integers(LOG_SIZE), 0
        sides = [side for side, player in enumerate(players) if player.style.learns]
        if not self.exploits and self.random.random() < ODD_STARTS:
            side = self.random.choice(sides)
            sides, given = [side], self._odd_start(players, side, deal, log)
            players[1 - side] = forks.watching(players[1 - side], self.spares[1 - side], False)
        result, _ = forks.play_line(players, deal, log, given, TO_THE_END)
        habits = [np.array(player.p[at.HANDS : at.THIS_HAND]) for player in players]
        for side in sides:
            notes, scale = players[side].notes, players[side].m.terms[SCALE]
            unchecked(samples.note_result)(notes, 0, result * (1 - 2 * side), scale, self.trace)
            forks.learn_from(players, side, self.spares, deal, log, result, self.random, self.trace)
        self.hands += 1
        return result, habits

    def play_match(self, pairs: int) -> None:
        """Plays one match, or stops early once `pairs` pairs of samples have been gathered."""
        rules, dealer = pick_rules(self.random), Seat(self.random.randrange(2))
        entrants, seats = self._pick_entrants(), list(self.learners)
        if self.exploits:
            rules = PRESETS[self.random.choice(["classic", "tournament"])]
        if self.exploits or entrants[1] == SHIPPED:
            seats[1] = self.frozen
        seats = [seat._replace(style=e.style) for seat, e in zip(seats, entrants, strict=True)]
        standing, habits = Standing.start(rules), [0, 0]
        for _ in range(RECALLED_HANDS):
            deck, order = self.shuffler.permutation(52), (1 - dealer, dealer)
            upcard = Card(int(deck[UPCARD]))
            for seat in SEATS:
                prepare(entrants[seat], seats[seat], rules, upcard, standing, seat, habits[seat])
            players = [seats[seat] for seat in order]
            before = [np.array(player.p[at.HANDS : at.THIS_HAND]) for player in players]
            for _ in range(DEALS):  # the last one counts
                deck[_FACE_DOWN] = self.shuffler.permutation(deck[_FACE_DOWN])
                deal = forks.Deal(deck, rules.upcard_offer, before)
                result, after = self._play_hand(players[:], deal)
            habits[order[0]], habits[order[1]] = after
            if result:
                winner = order[result < 0]
                standing = standing.add(rules, winner, abs(result) * rules.multiplier(upcard))
                dealer = _next_dealer(rules, dealer, winner)
            if standing.winner is not None or self.full(pairs):
                break

    def full(self, pairs: int) -> bool:
        """Whether there are `pairs` pairs, or another kind of sample is nearly out of room."""
        states = [seat.notes.state for seat in self.learners]
        return bool(
            sum(state[samples.PAIRS_USED] for state in states) >= pairs
            or max(state[samples.VALUES_USED] for state in states) >= 2 * pairs
            or max(state[samples.BELIEFS_USED] for state in states)
            >= 2 * pairs * samples.CARDS_NOTED
        )


def play(weights: Weights, seed: str, pairs: int, trace: float, target: Weights | None) -> Samples:
    """Plays matches until about `pairs` pairs of samples are made."""
    table = Table(weights, seed, pairs, trace, target)
    while not table.full(pairs):
        table.play_match(pairs)
    notes, row = [seat.notes for seat in table.learners], samples.VALUE_ROW
    return Samples(
        _table([(n.values, n.state[samples.VALUES_USED]) for n in notes], row),
        _table([(n.pairs, n.state[samples.PAIRS_USED]) for n in notes], 2 * row),
        _table([(n.beliefs, n.state[samples.BELIEFS_USED]) for n in notes], samples.BELIEF_ROW),
        table.hands,
    )


def _table(parts: list[tuple[Any, int]], width: int) -> Any:
    used = [shorts(part[: rows * width], "the samples") for part, rows in parts]
    return np.concatenate(used).reshape(-1, width)
