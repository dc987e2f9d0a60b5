"""A club's name in the built page, and what a messenger finds there."""

import json
import struct
from html.parser import HTMLParser
from pathlib import Path

import pytest

from gin import cli
from gin.cli import build as build_command
from gin.site import club, online

TOP = Path(__file__).parents[2]


class Head(HTMLParser):
    def __init__(self, **settings):
        super().__init__()
        self.tags, self.preview = [], {}
        chosen = online.settings(json.dumps(settings).encode())
        self.feed(club.with_preview((TOP / "index.html").read_text("utf-8"), chosen))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if name := dict(attributes).get("property"):
            self.preview[name] = dict(attributes)["content"]


@pytest.mark.parametrize("end", ["", "/", "/index.html "])
def test_a_preview_has_a_title_and_the_whole_address_of_a_picture_of_the_stated_size(end):
    preview = Head(address=f"https://example.org/gin{end}").preview
    assert preview["og:title"].startswith("Gin Rummy") and "og:url" not in preview
    assert preview["og:image"] == f"https://example.org/gin/{club.PICTURE}"
    size = struct.unpack(">II", (TOP / "static" / club.PICTURE).read_bytes()[16:24])
    assert size == (int(preview["og:image:width"]), int(preview["og:image:height"]))


def test_a_clubs_name_stays_text():
    name = '</title><b>"Kings" & Zoë’s \\1'
    head = Head(name=f"  {name}\n")
    assert head.preview["og:title"] == f"{name} · Gin Rummy" and head.tags == Head().tags


def test_the_address_that_a_release_is_kept_from_is_the_sites_own(tmp_path, monkeypatch, capsys):
    built = []
    monkeypatch.setattr(build_command, "build", lambda changes: built.append(changes) or {})
    monkeypatch.setattr(build_command.folder, "earlier_release", lambda url, site: {})
    assert cli.main(["build", str(tmp_path)]) == 0
    assert '"address"' in capsys.readouterr().out
    assert cli.main(["build", str(tmp_path), "--keep-from", "https://example.org/gin"]) == 0
    assert '"address"' not in capsys.readouterr().out
    assert online.settings(built[1][online.SOURCE])["address"] == "https://example.org/gin/"


def test_a_mistake_stops_the_build_with_its_cause(tmp_path, capsys):
    (settings := tmp_path / "club.json").write_text('{"rules": "Oklahomma"}')
    assert cli.main(["build", str(tmp_path / "site"), "--online", str(settings)]) == 1
    assert "club.json: unknown preset 'Oklahomma'" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
