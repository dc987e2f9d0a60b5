"""Styles that would slow every tap, or that would depend on which screens have been opened."""

import re

import pytest

from gin.site import bundles
from tests.web.fake_browser import SOURCES


def test_no_rule_searches_the_whole_page_or_table_after_each_move():
    searching = re.compile(r"(?:body|:root|main|#table|#play-area):has\((?!>)")
    styles = {path: text.decode() for path, text in SOURCES.items() if path.endswith(".css")}
    assert styles and [path for path, text in styles.items() if searching.search(text)] == []


@pytest.mark.parametrize("shared", ["marks", "picker", "players", "ranking"])
def test_a_shared_style_is_used_only_by_screens_that_load_it(shared):
    classes = re.findall(r"(?m)^\.([\w-]+) \{", SOURCES[f"gin/web/table/{shared}.css"].decode())
    assert classes
    for name, paths in bundles.members(SOURCES).items():
        source = b"".join(SOURCES[path] for path in paths).decode(errors="replace")
        used = set(" ".join(re.findall(r'class="([^"]*)"', source)).split())
        if name != shared and f"gin.web.table.{shared} " not in source:
            assert not used.intersection(classes), name
