"""The site's settings for online play, and the local broker. No test contacts a public host."""

import json
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from gin.site import SiteError, broker, club, node, online

ROOT = Path(__file__).parents[2]


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()


def built_settings(index):
    start = re.search(rb'"online": ?(?=\{"online")', index).end()
    return json.JSONDecoder().raw_decode(index[start:].decode())[0]


@pytest.mark.slow
def test_the_default_servers_are_the_librarys_own(site):
    settings = built_settings(site["index.html"])
    library = (node.modules() / "peerjs/dist/bundler.mjs").read_text("utf-8")
    named = [urlsplit(settings["broker"]).hostname, *settings["stun"]]
    assert settings["online"] and settings["coins"] and len(named) == 2
    assert settings["turn"] == [] and settings["relay"] is None
    assert all(f'"{text}"' in library for text in named)


@pytest.mark.slow
def test_serving_with_a_broker_and_a_relay_uses_them_alone_and_stops_them(tmp_path):
    chosen = tmp_path / "online.json"
    chosen.write_text('\ufeff{"coins": false,\r\n"lobby": "</script>"}', "utf-8")
    options = ["--broker", "--port", "0", "--no-open", "--online", chosen]
    line = [sys.executable, ROOT / "serve.py", *options]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as serve:
        try:
            index = fetch(re.search(r"http://\S+", serve.stdout.readline())[0])
            settings = built_settings(index)
            assert urlsplit(settings["broker"]).hostname == "127.0.0.1"
            assert b"PeerJS" in fetch(settings["broker"])
            assert settings["relay"].startswith("ws://127.0.0.1:")
            with pytest.raises(HTTPError, match="Upgrade Required"):
                fetch(settings["relay"].replace("ws", "http"))
        finally:
            serve.kill()
        serve.communicate(timeout=60)  # the servers share its stderr, so this waits for all
    assert settings["stun"] == settings["turn"] == [] and not settings["coins"]
    assert settings["lobby"] == "</script>" and b'"</script>"' not in index


@pytest.mark.slow
def test_the_broker_moves_to_a_free_port_if_its_own_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with broker.running(port) as address:
            assert urlsplit(address).port != port and b"PeerJS" in fetch(address)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[]", "must be an object"),
        ('{"coin": false}', "unknown setting 'coin'"),
        ('{"online": "no"}', "true or false"),
        ('{"broker": "broker.example"}', "https:// or http://"),
        ('{"broker": "https://broker.example:port"}', "https:// or http://"),
        ('{"broker": null}', 'needs a "broker" or a "relay"'),
        ('{"relay": "mqtt://relay.example:1883"}', "wss:// or ws://"),
        ('{"relay": true}', "wss:// or ws://"),
        ('{"stun": "stun:stun.example"}', "must be a list"),
        ('{"stun": ["stun://stun.example"]}', "stun:HOST:PORT"),
        ('{"turn": [{"urls": "turn:turn.example"}]}', '"username" is missing'),
        ('{"name": 7}', '"name" must be text'),
        (json.dumps({"name": "x" * 61}), "the limit is 60"),
        ('{"name": "a\\ud800"}', "cannot be shown"),
        ('{"rules": "oklahomma"}', "unknown preset 'oklahomma'"),
        ('{"rules": {"target": 0}}', "the rule target must be a whole number from 1"),
        ('{"rules": {"gin": 25}}', "unknown rule 'gin'"),
        ('{"rules": null}', "the rules must be an object"),
        ('{"address": "example.org/gin"}', "https://example.org/gin/"),
        ('{"address": "https://example.org/?lang=de"}', "with no [?] or #"),
        ("{coins: false}", "line 1, column 2"),
    ],
)
def test_a_bad_setting_is_named(text, why):
    with pytest.raises(SiteError, match=why):
        online.settings(text.encode())


@pytest.mark.parametrize("none", ["null", "false", '""'])
def test_a_site_can_have_a_relay_alone(none):
    text = f'{{"broker": {none}, "relay": " WSS://relay.example:8443/ "}}'
    chosen = online.settings(text.encode())
    assert (chosen["broker"], chosen["relay"]) == (None, "wss://relay.example:8443/")
    assert online.unused(chosen) == ["static/lib/peer.js"]
    assert online.settings(online.as_source(chosen)[online.SOURCE]) == chosen


def test_a_settings_file_from_before_the_relay_means_what_it_did():
    turn = [{"urls": "turns:turn.example.org:443", "username": "gin", "credential": "secret"}]
    given = {"online": True, "coins": False, "lobby": "club", "broker_key": "key", "turn": turn}
    given |= {"broker": "https://broker.example.org/", "stun": ["stun:turn.example.org:3478"]}
    assert online.settings(json.dumps(given).encode()) == given | {"relay": None} | club.DEFAULTS


def test_a_missing_settings_file_is_named(tmp_path):
    with pytest.raises(SiteError, match=r"Cannot read .*nowhere\.json"):
        online.from_file(tmp_path / "nowhere.json")
