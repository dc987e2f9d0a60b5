import pytest

from gin.site import SiteError
from gin.site.compiler import compile_here
from gin.site.packs import Splitter

LIBRARY = {"json/__init__.py": "", "decimal.py": "def f(): import pydoc", "pydoc.py": ""}
PACKAGES = {f"gin/{name}__init__.py": "" for name in ("", "web/", "bots/")}


def split(*boot, **modules):
    """Packs from modules of gin: web_main="..." is the source of gin/web/main.py."""
    sources = {f"gin/{name.replace('_', '/')}.py": text for name, text in modules.items()}
    sources |= LIBRARY | PACKAGES | {"gin/bots/weights.bin": "1 2 3"}
    members = {
        name.partition("_")[2]: [f"gin/{name.replace('_', '/')}.py"]
        for name in modules
        if name not in ("web_main", "web_table", "bots_simple")
    }
    splitter = Splitter({path: text.encode() for path, text in sources.items()}, compile_here)
    return splitter.split([*boot, "gin.web.main"], members)


def test_a_bundle_that_the_first_move_imports_is_refused():
    with pytest.raises(SiteError, match="imports gin.web.stats, of the bundle stats"):
        split(web_main="import gin.web.stats", web_stats="")


def test_python_starts_on_a_pack_with_none_of_the_game_in_it():
    packs = split("json", web_main="import json, decimal")
    assert packs["core"].files.keys() == {"json/__init__.pyc"}
    assert {"decimal.pyc", "gin/web/main.pyc"} < packs["game"].files.keys()
    assert "json/__init__.pyc" not in packs["game"].files


def test_the_game_pack_is_what_main_imports_at_module_level():
    packs = split(
        web_main="import json\nfrom . import table\ndef later(): from gin.web import stats",
        web_table="if TYPE_CHECKING: import decimal",
        web_stats="import decimal, json",
    )
    assert {"json/__init__.pyc", "gin/web/table.pyc"} < packs["game"].files.keys()
    assert packs["stats"].files.keys() == {"gin/web/stats.pyc", "decimal.pyc"}
    assert packs.keys() == {"core", "game", "stats"}


def test_a_bundle_names_the_bundles_it_needs_and_does_not_repeat_them():
    packs = split(
        web_main="",
        web_review="from gin.web.coach import hint",
        web_coach="import gin.bots.master",
        bots_master="WEIGHTS = 'weights.bin'",
    )
    assert packs["review"] == (packs["review"].files, ["coach", "master"])
    assert packs["review"].files.keys() == {"gin/web/review.pyc"}
    assert packs["master"].files["gin/bots/weights.bin"] == b"1 2 3"
    assert "gin/bots/weights.bin" not in packs["game"].files


@pytest.mark.parametrize("name", ["decimal", "gin.bots.simple"])
def test_what_only_a_function_imports_goes_with_it_unless_it_is_a_bundle(name):
    packs = split(
        web_main=f"def f(): import {name}, gin.bots.master",
        web_stats=f"import {name}",
        bots_simple="",
        bots_master="",
    )
    assert name.replace(".", "/") + ".pyc" in packs["game"].files
    assert "gin/bots/master.pyc" not in packs["game"].files


def test_bundles_that_import_each_other_lose_nothing():
    packs = split(web_main="", web_a="import gin.web.b, decimal", web_b="import gin.web.a")
    assert packs["a"].files.keys() == {"gin/web/a.pyc", "gin/web/b.pyc", "decimal.pyc"}
