"""Each language has every message, and nothing that would break when it is filled in."""

import re
from functools import cache

import pytest

from gin import text
from gin.engine.cards import label, parse_card
from gin.engine.errors import Malformed
from gin.profile.settings import CHOICES
from gin.site import SiteError, languages
from gin.text import number, tr, trn
from gin.text.cards import spoken
from gin.text.translation import Translation
from gin.text.typed import typed_cards
from tools import catalogue

pytestmark = pytest.mark.slow  # an npm package reads the files
FILES = {path.stem: path.read_bytes() for path in catalogue.TRANSLATIONS}
SAMPLE = b"""msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

# A translator's note
#: a.py
#: b.html
msgid "Say "
"\\"gin\\""
msgstr "Sag \\"Gin\\""

#, fuzzy
msgid "Pass"
msgstr "Pass"

msgid "Take"
msgstr ""

#~ msgid "Draw"
#~ msgstr "Ziehen"
"""


def parsed(content):
    return languages.read({"de.po": content})["de"]


@cache
def every_language():
    return languages.read({f"{code}.po": content for code, content in FILES.items()})


def read(code):
    return every_language()[code]


@cache
def wording(code):
    return read(code).wording()


@pytest.fixture
def speak():
    def start(code, marks=".,"):
        translation = Translation(wording(code), *marks)
        text.use(translation, translation.fill)

    yield start
    text.use(text.ENGLISH)


def test_settings_offer_every_language():
    assert {"auto", "en", *FILES} == set(CHOICES["language"])


@pytest.mark.parametrize("code", FILES)
def test_no_message_is_missing_stale_or_fuzzy(code):
    wanted = {
        ((each.id,) if isinstance(each.id, str) else tuple(each.id), path)
        for each in catalogue.messages()
        for path, _ in each.locations
    }
    have = {(entry.english, path) for entry in read(code).entries for path in entry.files}
    assert wanted - have == set(), "run python -m tools.catalogue, and translate these"
    assert have - wanted == set(), "run python -m tools.catalogue"


def places(message, articles=()):
    found = re.findall(r"\{(\w*)(?::([^}]*))?\}", message)
    assert message.count("{") == message.count("}") == len(found), message
    return {(name, "" if spec.lower() in articles else spec) for name, spec in found}


def tags(message):
    """Each numbered element, with the one that it stands in."""
    found, within = [], [""]
    for closes, name, alone in re.findall(r"<(/?)(\d+)(/?)>", message):
        if closes:
            assert within.pop() == name, message
        else:
            found.append((within[-1], name, alone))
            within += [] if alone else [name]
    assert within == [""], message
    return sorted(found)


@pytest.mark.parametrize("code", FILES)
def test_places_and_markup_are_those_of_the_english(code):
    articles = wording(code)["articles"]
    for english, forms, _ in read(code).entries:
        assert len(forms) == (len(set(wording(code)["plurals"])) if english[1:] else 1), english
        wanted = places(english[-1])
        for form in forms:
            spelled_out = {("count", "")} if english[1:] and form is forms[0] else set()
            assert wanted - spelled_out <= places(form, articles) <= wanted, form
            assert tags(form) == tags(english[0]), form


@pytest.mark.parametrize("code", ["es", "fr"])
def test_no_fixed_article_stands_before_a_card(code):
    fixed = re.compile(
        r"(?i)\b(el|la|le|del|du|al|au) \{(card|top|other|thrown)\b|\b(de|à|a) \{\w+:(el|le)\}"
    )
    assert [
        form for entry in read(code).entries for form in entry.forms if fixed.search(form)
    ] == []


@pytest.mark.parametrize(
    ("code", "card", "seen", "heard"),
    [
        ("es", "7H", "Toma el 7♥", "Toma el siete de corazones"),
        ("es", "JC", "Toma la J♣", "Toma la jota de tréboles"),
        ("es", "KS", "Toma el K♠", "Toma el rey de picas"),
        ("fr", "AS", "Prenez l’A♠", "Prenez l’as de pique"),
        ("fr", "QH", "Prenez la Q♥", "Prenez la dame de cœur"),
        ("fr", "TD", "Prenez le 10♦", "Prenez le dix de carreau"),
        ("de", "QD", "Nimm Q♦", "Nimm Karo-Dame"),
    ],
)
def test_a_card_has_its_own_article(speak, code, card, seen, heard):
    speak(code)
    said = [tr("Take the {card}", card=name(parse_card(card))) for name in (label, spoken)]
    assert said == [seen, heard]


def test_an_article_may_start_a_sentence_or_join_a_preposition(speak):
    speak("fr")
    assert tr("{top:Le} vous donne gin.", top="Q♥") == "La Q♥ vous donne gin."
    run = tr("a run from the {low} to the {high}", low="as de cœur", high="trois de cœur")
    assert run == "une suite de l’as de cœur au trois de cœur"


@pytest.mark.parametrize(
    ("code", "counted"),
    [
        ("fr", ["0 manche", "1 manche", "2 manches", "101 manches"]),
        ("de", ["0 Runden", "1 Runde", "2 Runden", "101 Runden"]),
    ],
)
def test_each_language_has_its_own_plurals(speak, code, counted):
    speak(code)
    assert [trn("{count} hand", "{count} hands", n) for n in (0, 1, 2, 101)] == counted


def test_numbers_have_the_languages_marks_and_names_keep_theirs(speak):
    assert [number(12345), number(2.5, ".1f"), number(0.4, ".0%")] == ["12,345", "2.5", "40%"]
    speak("de")
    assert [number(12345), number(2.5, ".1f"), number(0.4, ".0%")] == ["12.345", "2,5", "40\xa0%"]
    assert tr("{name} dealt.", name="J.R., 100%") == "J.R., 100% hat gegeben."


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("fr", "as de cœur, Dame de PIQUE, 7 trefles, valet coeur", "A♥ Q♠ 7♣ J♥"),
        ("fr", "VP D♥ rt 10P 7D AS", "J♠ Q♥ K♣ 10♠ 7♦ A♠"),
        ("fr", "9♣…J♣ ♠89T; two of clubs", "9♣ 10♣ J♣ 8♠ 9♠ 10♠ 2♣"),
        ("es", "rey de corazones, reina de picas, as de trébol, JT 7d", "K♥ Q♠ A♣ J♣ 7♦"),
        ("de", "Herz-Dame Pik 7, Karo Ass, Kreuz-Koenig", "Q♥ 7♠ A♦ K♣"),
        ("de", "BH DP 7C KS 8 Herz", "J♥ Q♠ 7♣ K♠ 8♥"),
    ],
)
def test_cards_may_be_typed_in_the_language(speak, code, typed, meant):
    speak(code)
    assert " ".join(map(label, typed_cards(typed))) == meant


@pytest.mark.parametrize(
    ("code", "typed", "named"),
    [
        ("fr", "8♥ 7c", "'7c' could be 7♣, 7♦, 7♥"),
        ("es", "7C", "'7C' could be 7♣, 7♥"),
        ("es", "RP", "'RP' could be Q♠, K♠"),
        ("es", "234c", "'234c' could be ♣, ♥"),
        ("de", "7K", "'7K' could be 7♣, 7♦"),
    ],
)
def test_a_letter_that_stands_for_two_things_is_refused(speak, code, typed, named):
    speak(code)
    with pytest.raises(Malformed, match=f"^{named}:"):
        typed_cards(typed)


@pytest.mark.parametrize("content", [SAMPLE, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")])
def test_only_finished_translations_are_read(content):
    assert parsed(content).entries == [(('Say "gin"',), ('Sag "Gin"',), ["a.py", "b.html"])]


def test_a_slip_in_a_file_stops_the_build_and_is_named():
    with pytest.raises(SiteError, match=r"de\.po cannot be read: .* at line 17"):
        parsed(SAMPLE.replace(b'"Take"\nmsgstr ""', b'"Take"\nmsgstr "Nehmen'))
