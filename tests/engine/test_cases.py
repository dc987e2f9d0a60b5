"""Records with known results, run through the real command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["edges", "showdowns", "matches"])
def test_replay_gives_the_expected_result(name):
    cases = [json.loads(line) for line in (ROOT / f"tests/cases/{name}.jsonl").open()]
    printed = subprocess.run(
        [sys.executable, "-m", "gin", "replay", "-", "--json"],
        input="\n".join(json.dumps(case["record"]) for case in cases),
        capture_output=True,
        text=True,
        cwd=ROOT,
    )
    for case, line in zip(cases, printed.stdout.splitlines(), strict=True):
        result = json.loads(line)
        assert ("error" if "error" in result else result) == case["expect"], case["name"]
    assert printed.returncode == any(case["expect"] == "error" for case in cases)
