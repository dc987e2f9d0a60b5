"""Follows the links between the docs, and the names of files and pages wherever they are given."""

import re

import pytest

from tests.docs.examples import PAGES, TOP, prose

LINK = re.compile(r'\]\(([^)]+)\)|<img src="([^"]+)"')
SOURCE_PATH = re.compile(r"`((?:gin|static|tests|tools|docs)/[a-z_/.-]+)`")
# The reader is told to make these.
NOT_IN_THE_CHECKOUT = ("gin/web/features/notebook/", "static/online.json")


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def broken_links(page):
    links = (link or picture for link, picture in LINK.findall(prose(page)))
    return [link for link in links if "://" not in link and not leads_somewhere(link, page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_leads_somewhere(page):
    assert broken_links(page) == []
    paths = [p for p in SOURCE_PATH.findall(prose(page)) if not p.startswith(NOT_IN_THE_CHECKOUT)]
    assert [path for path in paths if not (TOP / path).exists()] == []


def test_a_missing_page_heading_or_picture_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Who's `next`?\n```sh\n# comment\n```\n"
        '[a](#whos-next) [b](page.md#comment) [c](gone.md) <img src="gone.png">'
    )
    assert broken_links(page) == ["page.md#comment", "gone.md", "gone.png"]


def test_the_readme_lists_every_page():
    readme = prose(TOP / "README.md")
    assert [page.name for page in TOP.glob("docs/*.md") if f"docs/{page.name})" not in readme] == []


def test_the_source_names_only_pages_that_exist():
    named = {
        (path.name, link)
        for folder in ("gin", "static", "tests", "tools")
        for path in (TOP / folder).rglob("*")
        if path.suffix in (".py", ".js", ".html", ".css", ".toml", ".po")
        and "node_modules" not in path.parts
        for link in re.findall(r"\bdocs/[\w-]+\.md(?:#[\w-]+)?", path.read_text("utf-8"))
    }
    assert named
    assert [each for each in sorted(named) if not leads_somewhere(each[1], TOP / "README.md")] == []
