"""Markup and Python meet by the spelling of ids and actions. Each must be defined, and used."""

import ast
import re
from functools import cache

from gin.coach.grades import FAULTS
from gin.site import bundles
from tests.web.fake_browser import SOURCES


def joined(*suffixes):
    ours = (p for p in SOURCES if p.startswith(("gin/web/", "static/", "index.html")))
    return "\n".join(SOURCES[path].decode() for path in ours if path.endswith(suffixes))


MARKUP, STYLES, SCRIPTS = joined(".html"), joined(".css"), joined(".js")
IDS = re.findall(r'\sid="([^"]+)"', MARKUP) + ["boot-style", "site-facts"]  # the build adds two
FINDS_BY_ID = {
    "dom": ("by_id", "clone", "set_text", "show", "enable"),
    "dialogs": ("open", "close", "answer", "is_open"),
}


@cache
def nodes():
    ours = (path for path in SOURCES if path.startswith("gin/web/") and path.endswith(".py"))
    return [node for path in ours for node in ast.walk(ast.parse(SOURCES[path]))]


@cache
def texts():
    return {n.value for n in nodes() if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def first_arguments(owner, methods):
    """The literal names in calls such as `self._dom.by_id("hand")`."""
    for node in nodes():
        if isinstance(node, ast.Call) and node.args and last_name(node.func) in methods:
            called = ast.unparse(node.func)
            if called == "by_id" or called.endswith(tuple(f"{owner}.{m}" for m in methods)):
                assert not isinstance(node.args[0], ast.JoinedStr), f"spell out {ast.unparse(node)}"
                if isinstance(node.args[0], ast.Constant):
                    yield node.args[0].value


@cache
def named_ids():
    """Where a name can only be an id."""
    found = {name for owner in FINDS_BY_ID.items() for name in first_arguments(*owner)}
    for value in re.findall(
        r'\s(?:for|aria-labelledby|aria-describedby|data-action="menu" value)="([^"]+)"', MARKUP
    ):
        found.update(value.split())
    selectors = [
        *re.findall(r"([^{}]*)\{", STYLES),
        *re.findall(r'(?:data-into="|url\()([^")]*)', MARKUP + STYLES),
        *(text for text in texts() if "=" not in text or "[" in text),
        *re.findall(r'(?:closest|querySelector(?:All)?)\("([^"]*)', SCRIPTS),
    ]
    found.update(re.findall(r"(?<!\w)#([a-z][\w-]*)", " ".join(selectors)))
    return found | set(re.findall(r'getElementById\("([^"]+)', SCRIPTS))


def test_each_id_is_defined_once():
    assert {name for name in IDS if IDS.count(name) > 1} == set()
    assert named_ids() - set(IDS) == set()


def test_each_id_is_used():
    quoted = set(re.findall(r'"([\w-]+)"', SCRIPTS))
    assert set(IDS) - named_ids() - texts() - quoted == set()


def test_each_action_has_a_handler_and_something_that_runs_it(open_page):
    page = open_page()
    for name, paths in bundles.members(SOURCES).items():
        if f"gin/web/features/{name}/__init__.py" in paths:
            page.do(lambda name=name: page.app.tasks.spawn(page.app.screen(name)))
    asked = set(re.findall(r'data-(?:action|change)="([^"]+)"', MARKUP))
    asked |= {route["action"] for route in bundles.routes(SOURCES).values()}
    asked |= {*bundles.declared(SOURCES, "links").values(), *bundles.declared(SOURCES, "resume")}
    assert asked | set(first_arguments("actions", ["run"])) == page.app.actions.names


def test_each_data_text_is_filled_and_each_need_can_be_met():
    keywords = {node.arg for node in nodes() if isinstance(node, ast.keyword)}
    fields = {node.id for node in nodes() if isinstance(node, ast.Name)}
    filled = keywords | fields | texts() | set(FAULTS)  # the review counts each kind of fault
    assert set(re.findall(r'data-text="([^"]+)"', MARKUP)) - filled == set()
    needs = " ".join(re.findall(r'data-(?:needs|for)="([^"]+)"', MARKUP))
    assert set(needs.split()) - texts() == set()


def test_no_module_of_the_page_has_a_global():
    assert [node.names for node in nodes() if isinstance(node, ast.Global)] == []
