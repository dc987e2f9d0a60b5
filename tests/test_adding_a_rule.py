"""Follows "Adding a rule" in CONTRIBUTING.md on a copy of the source, and uses the new rule."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
USE_THE_RULE = """
import gin
from gin.engine.record import Record, record_to_json
from gin.web.shell.link import Options
from tests.engine.deals import match, rules
from tests.web.fake_page import Page
from tools import catalogue

def points(**house):
    dealt = {
        "first": "4H 5H 6H 9C 9D 9S JS QS KS 2C",
        "second": "7H 8H AC AD AS 3C 3D 3S KD KC",
        "upcard": "TS",
    }
    record = record_to_json(Record(match("take", "knock 2C", under=rules(**house), **dealt), {}))
    return gin.replay(record)["hands"][0]["points"]

assert (points(), points(gin_layoffs=True)) == (55, 40)

page = Page()
page.press("House rules")
assert "Lay off against gin The defender may add cards" in page.text("#rule-fields")
page.set("[name=gin_layoffs]", True)
assert "Changed. Classic: off." in page.text("#rule-fields")
page.press("Save")
link = Options(page.app.launcher.chosen[0]).query()
assert link["house"] == "gin_layoffs:true"

friend = Page(query=f"speed=instant&house={link['house']}")
friend.press("Play")
assert friend.saved.match.rules.gin_layoffs
friend.press("Rules and keys")
assert friend.text("#other-rules").startswith("Lay off against gin: on. The defender")

assert "Lay off against gin" in catalogue.messages()
"""


def apply(diff, root):
    """A diff here names its file, and has one change with the lines that place it."""
    name, *lines = diff.splitlines()
    path = root / name.removeprefix("--- ")
    old, new = ("".join(f"{x[1:]}\n" for x in lines if x[0] != sign) for sign in "+-")
    source = path.read_text("utf-8")
    assert source.count(old) == 1, f"{name} has changed since the example was written"
    path.write_text(source.replace(old, new), "utf-8")


def test_the_example_rule_is_scored_and_reaches_the_form_a_link_the_help_and_the_catalogue(
    tmp_path,
):
    for folder in ("gin", "static", "tests", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("numba"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, tmp_path)
    guide = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    section = guide.split("## Adding a rule\n")[1].split("\n## ")[0]
    for diff in re.findall(r"```diff\n(.*?)```", section, re.DOTALL):
        apply(diff, tmp_path)
    subprocess.run([sys.executable, "-c", USE_THE_RULE], cwd=tmp_path, check=True)
