"""The long run of the wandering player: python -m tools.wander [--rounds N] [--pictures DIR]

It prints each fault once, with the steps that led to it, and exits with 1 if there was any.
"""

import argparse
import contextlib
import itertools
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import chromium, webrtc
from tools.wander.outings import KINDS, local_site, outing

LOCALES = ["de", "fr", "de", "es", "de", "en"]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6, help="outings in each kind of match")
    parser.add_argument("--steps", type=int, default=400, help="in each outing")
    parser.add_argument("--seed", type=int, default=100, help="of the first outing")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--url", help="of another checkout's `serve.py --broker`")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="for a picture of each fault")
    args, faults, places, controls = parser.parse_args(), set[str](), set[str](), set[str]()
    outings = itertools.product(range(args.rounds), args.kinds)
    with (
        contextlib.nullcontext(args.url) if args.url else local_site() as url,
        sync_playwright() as playwright,
        chromium.launch(playwright, *webrtc.FLAGS) as browser,
    ):
        for seed, (_, kind) in enumerate(outings, args.seed):
            locale = LOCALES[(seed + seed // len(LOCALES)) % len(LOCALES)]
            player = outing(browser, url, kind, seed, args.steps, locale, args.pictures)
            print(f"seed {seed}, {kind}, {locale}: {player.memory.returns} returns to a match")
            for fault in player.faults.keys() - faults:
                print(f"  {fault}\n      {player.faults[fault]}", flush=True)
            faults |= player.faults.keys()
            places |= player.places
            controls |= player.pressed.keys()
    print(f"{len(faults)} faults. {len(controls)} controls were used, in: {sorted(places)}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
