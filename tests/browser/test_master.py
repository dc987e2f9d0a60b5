from gin import bots
from gin.engine.match import Match
from gin.engine.rules import PRESETS
from gin.engine.view import View
from tools import bench_bots


def test_master_makes_the_same_moves_in_the_page_as_under_cpython(host, new_page):
    url = host(bench_bots.bench_site()).url
    in_page = bench_bots.run_in(new_page(base_url=url), url, 80)["moves"]

    match = Match.start(PRESETS["classic"])
    for number, made in enumerate(in_page):
        if match.over:
            match = Match.start(match.rules)
        if not match.hands or match.hand.finished:
            match = match.deal_from(f"bench/{number}")
        move = bots.choose("master", View.of(match, match.hand.table.turn))
        assert made == str(move)
        match = match.play(move)
    assert len(in_page) == 80
