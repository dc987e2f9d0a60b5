import base64
import hashlib
import re
from collections import defaultdict

from gin.site import online, page
from tests.docs.examples import texts


def test_inlined_styles_still_find_their_files():
    css = (
        "a{b:url(../cards/back.svg)}c{d:url('felt.png')}e{f:url(#clip)}"
        """g{h:url("data:image/svg+xml,<a fill='url(%23x)'/>")}"""
    )
    assets = defaultdict(bytes, {"static/css/table.css": css.encode()})
    head = f'<title>Gin</title><meta name="description" content="Play">{page.HEAD_MARK}'
    source = f'{head}<link rel="stylesheet" href="static/css/table.css">'
    html = page.index(source, assets, {"app": "app/1/", "online": online.settings()}, {})
    assert html.endswith(
        "<style>a{b:url(app/1/static/cards/back.svg)}c{d:url('app/1/static/css/felt.png')}"
        """e{f:url(#clip)}g{h:url("data:image/svg+xml,<a fill='url(%23x)'/>")}</style>"""
    )


def test_the_typeface_comes_from_the_site_with_its_licence(site):
    letters, zero = sorted(set(re.findall(r"[\w/]+\.woff2", site["index.html"].decode())))
    assert site[letters][:4] == site[zero][:4] == b"wOF2"
    assert len(site[zero]) < 3000
    assert site["licences.txt"].count(b"SIL OPEN FONT LICENSE") == 2


def inline_script(site):
    (script,) = re.findall(r"<script>(.*?)</script>", site["index.html"].decode(), re.DOTALL)
    return script


def test_the_documented_policy_names_the_one_inline_script(site):
    digest = hashlib.sha256(inline_script(site).encode()).digest()
    assert f"'sha256-{base64.b64encode(digest).decode()}'" in texts("http")[0]


def test_the_page_itself_loads_only_two_small_scripts_that_old_browsers_can_read(site):
    html, gate = site["index.html"].decode(), inline_script(site)
    assert re.findall(r'<link[^>]*preload" as="(\w+)', html) == ["font", "font"]
    assert "modulepreload" not in re.findall(r'<link rel="(\w+)', html)
    (boot,) = (site[path].decode() for path in re.findall(r'<script[^>]* src="(.*?)"', html))
    assert len(gate + boot) < 13_000
    assert not re.search(r"=>|`|\b(const|let|class)\b", gate)  # ES5
    assert not re.search(r"\?\.\D|\?\?|\|\|=|&&=", gate + boot)  # Safari 13
