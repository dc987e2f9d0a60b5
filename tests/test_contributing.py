"""Follows the examples of CONTRIBUTING.md on a copy of the source, and uses what they add."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"(?:`(\S+)`:\n\n<!--.*\n)?```(\w+)\n((?s:.*?))```")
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
USE_THE_SCREEN = """
from tests.web.fake_page import Page, position
from tools import catalogue

page = Page(position())
page.press("Notebook")
assert page.shows("#notebook") and page.browser.address.url().endswith("#table/notebook")
page.press("Close")
assert not page.shows("#notebook")
assert "Notebook" in catalogue.messages()
"""
USE_THE_DOCUMENT = """
import pytest

from gin.site import build, bundles
from tests.web import saved_data
from tests.web.fake_page import Page, position

page = Page(position())
page.press("Notebook")
page.set("#notebook-text", "Knock early.")

unopened = Page(stored=dict(page.stored))
elsewhere = Page()
saved_data.restore(elsewhere, saved_data.backed_up(unopened))
elsewhere.do(lambda: elsewhere.app.actions.run("notebook.open"))
assert elsewhere.find("#notebook-text").value == "Knock early."

# CPython can import any module, but a browser has only the packs that it has downloaded.
source = build.sources()
assert "notebook" in build._plain_packs(source, bundles.members(source))["stats"].needs

# pytest fails if no test has this name.
assert pytest.main(["-q", "tests/store/test_every_document.py", "-k", "notebook"]) == 0
"""


def apply(diff, root):
    """A diff here names its file, and has one change with the lines that place it."""
    name, *lines = diff.splitlines()
    path = root / name.removeprefix("--- ")
    old, new = ("".join(f"{x[1:]}\n" for x in lines if x[:1] != sign) for sign in "+-")
    source = path.read_text("utf-8")
    assert source.count(old) == 1, f"{name} has changed since the example was written"
    path.write_text(source.replace(old, new), "utf-8")


@pytest.fixture
def checkout(tmp_path):
    for folder in ("gin", "static", "tests", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("numba"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, tmp_path)
    return tmp_path


def follow(heading, root):
    """Applies each diff, and adds any other block to the file that is named above it."""
    guide = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    section = guide.split(f"## {heading}\n")[1].split("\n## ")[0]
    for name, language, text in BLOCK.findall(section):
        if language == "diff":
            apply(text, root)
        else:
            (root / name).parent.mkdir(exist_ok=True)
            with (root / name).open("a", encoding="utf-8") as file:
                file.write(text)


def run(script, root):
    """In a new Python, which imports the copy. It ends too soon to need its garbage collected."""
    script = "import gc; gc.disable()\n" + script
    subprocess.run([sys.executable, "-c", script], cwd=root, check=True)


def test_the_example_rule_and_screen_work_on_the_page_and_reach_the_catalogue(checkout):
    """Together, so that the source is imported and searched for messages only once."""
    follow("Adding a rule", checkout)
    follow("Adding a screen", checkout)
    run(USE_THE_RULE + USE_THE_SCREEN, checkout)


def test_the_example_document_reaches_backups_and_the_stores_test(checkout):
    follow("Adding a screen", checkout)
    follow("Adding a stored document", checkout)
    run(USE_THE_DOCUMENT, checkout)
