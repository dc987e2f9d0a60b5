"""Loads the translation that static/language.js has chosen, and reports one that is missing."""

from gin import text
from gin.engine.errors import quote
from gin.profile.settings import CHOICES
from gin.text import phrase, tr
from gin.web.browser import Browser
from gin.web.shell.notices import Notices

OPTION = "lang"
_CODES = CHOICES["language"][1:]
_UNKNOWN = phrase(
    "This link's {option} option, {given}, is not one of {allowed}. The default is used."
)


def load(browser: Browser) -> None:
    site = browser.site
    if site.language != "en":
        from gin.text.translation import Translation

        translation = Translation(*site.wording())
        text.use(translation, translation.fill)


def in_link(given: str) -> str:
    """The language that `lang=` names, if the game has it: `de-AT` is German."""
    code = given.strip().lower().replace("_", "-").partition("-")[0]
    return code if code in _CODES else ""


def explain(browser: Browser, notices: Notices) -> None:
    """Says why the page is not in the language that was asked for, if it is not."""
    if browser.site.language_missed:
        notices.show(browser.site.language_missed, tr("Try again"), browser.site.reload)
    if OPTION in browser.address.url():  # reading the whole query would take longer
        given = browser.address.query().get(OPTION)
        if given is not None and not in_link(given):
            notices.show(tr(_UNKNOWN, option=OPTION, given=quote(given), allowed=", ".join(_CODES)))
