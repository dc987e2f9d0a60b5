"""Stands in for the page's entry point while tools.bench_bots times master in a browser."""

import asyncio
import json
from time import perf_counter

from js import window

from gin import bots
from gin.engine.match import Match
from gin.engine.rules import PRESETS
from gin.engine.view import View
from gin.web import bot_session, tasks


async def _measure(decisions: int) -> None:
    await bot_session.load_master()
    times, moves, match = [], [], Match.start(PRESETS["classic"])
    for number in range(decisions):
        if match.over:
            match = Match.start(match.rules)
        if not match.hands or match.hand.finished:
            match = match.deal_from(f"bench/{number}")
        await asyncio.sleep(0.005)
        started = perf_counter()
        move = await tasks.in_slices(bots.think("master", View.of(match, match.hand.table.turn)))
        times.append(1000 * (perf_counter() - started))
        moves.append(str(move))
        match = match.play(move)
    window.benchResult = json.dumps({"times": times, "moves": moves})


def start() -> None:
    window.benchStart = lambda decisions: bool(tasks.spawn(_measure(decisions)))
