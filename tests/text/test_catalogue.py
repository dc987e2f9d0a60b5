"""Every sentence is in the catalogue. tests/web/test_pseudo_language.py looks from the page."""

import ast
import re
from functools import cache

from gin.site.build import sources
from tools import catalogue

# Two words in a row, or one that starts like a sentence.
WORDS = re.compile(r"(?:^|[\s(])[A-Za-z][a-z’']+[,:]? [a-z]{2,}\b|^[A-Z][a-z]+[.…:!?]")
SHOWN_NOWHERE = {"LookupError", "ValueError", "TypeError", "AssertionError", "RuntimeError"}
CODES = {"timed out", "called off", "failed audit", "take over"}  # stored, or sent
SELECTS = {"querySelector", "querySelectorAll", "closest", "find"}


def test_the_catalogue_is_up_to_date():
    assert catalogue.TEMPLATE.read_bytes() == catalogue.template(), "python -m tools.catalogue"


@cache
def trees():
    return {path: ast.parse(text) for path, text in sources().items() if path.endswith(".py")}


def loose_texts(node):
    """The literal texts under `node` that are neither messages, nor selectors, nor docstrings."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        if name in SHOWN_NOWHERE | SELECTS:
            return
        if name in catalogue.KEYWORDS:
            children = [child for child in children if not isinstance(child, ast.Constant)]
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in children:
        yield from loose_texts(child)


def test_no_sentence_stands_outside_it_in_the_pages_python():
    loose = {
        f"{path}: {text}"
        for path, tree in trees().items()
        if re.match(r"gin/(web|text|coach|profile|online)/", path)
        for text in loose_texts(tree)
        if WORDS.search(text) and text not in CODES
    }
    assert loose == set()


def test_no_message_is_inside_an_f_string_where_the_catalogue_would_miss_it():
    nodes = (node for tree in trees().values() for node in ast.walk(tree))
    places = [node for node in nodes if isinstance(node, ast.FormattedValue)]
    calls = [n for place in places for n in ast.walk(place) if isinstance(n, ast.Call)]
    messages = [call for call in calls if getattr(call.func, "id", "") in catalogue.KEYWORDS]
    assert [ast.unparse(each) for each in messages if isinstance(each.args[0], ast.Constant)] == []


def test_no_style_sheet_has_words():
    for path, content in sources().items():
        if path.endswith(".css"):
            values = re.findall(
                r"(?<![\w-])content:([^;}]*)", re.sub(r"\\\w+", "", content.decode())
            )
            assert not re.search("[A-Za-z]{2}", " ".join(re.findall('"(.*?)"', str(values)))), path
