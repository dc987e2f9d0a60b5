"""The landing page, and the ways in which a match starts or resumes."""

from typing import Any

from js import URL, document, history, location

from gin.coach.fingerprint import fingerprint
from gin.engine.match import Match
from gin.engine.record import Record
from gin.engine.rules import PRESETS, Rules, house_rules
from gin.engine.shuffle import fresh_code
from gin.profile import meta as metas
from gin.web import app, dialogs, dom, preferences
from gin.web.actions import action
from gin.web.bot_session import SavedSession, saved_match
from gin.web.options import MATCH_KEYS, Options, read_options
from gin.web.storage import saves

_HOUSE = "house"  # the choice that stands for the player's own rules

link = Options()  # what the URL asks for, until a match has used it
next_code = fresh_code()  # chosen ahead, so that its fingerprint can be shown before the deal


def chosen() -> tuple[Rules, str]:
    return link.rules or preferences.current.rules, link.level or preferences.current.level


def new_match(rules: Rules, level: str, code: str = "", seat: int = 0) -> None:
    """Replaces the saved match. A code that the player supplied is a known deal."""
    global next_code
    deal = code or next_code
    meta = metas.new_meta(seat, level=level, deal=deal, fingerprint=fingerprint(deal))
    if code:
        meta = metas.with_help(meta, "known-deal")
    else:
        next_code = fresh_code()
    take_up(Record(Match.start(rules).deal_from(deal), meta))


def take_up(record: Record) -> None:
    """Makes a record the saved match, and plays it."""
    saves.load()  # sets aside what cannot be read, so that it is not overwritten
    saves.save(record)
    _leave_link(record)
    app.begin(SavedSession(record))


def in_progress() -> Record | None:
    record = app.session.record if isinstance(app.session, SavedSession) else saved_match()
    return record if record and not record.match.over else None


async def may_replace(title: str = "Start a new match?", yes: str = "Start new match") -> bool:
    """Asks first, if a match would be lost."""
    record = in_progress()
    if not record:
        return True
    text = f"Your unfinished match against {metas.opponent(record.meta)} will be lost."
    return await dialogs.ask(title, text, yes, "Keep my match")


def link_options() -> Options:
    query = URL.new(location.href).searchParams
    return read_options(lambda key: query.get(key) if query.has(key) else None)


def _leave_link(record: Record) -> None:
    """Drops the link's options. They stay in the URL only while a reload would agree with them."""
    global link
    url = URL.new(location.href)
    if link_options().differs_from(record):
        for key in MATCH_KEYS:
            url.searchParams.delete(key)
        history.replaceState(history.state, "", url.href)
    link = Options()


def _show_choices() -> None:
    rules, level = chosen()
    own = house_rules(preferences.current.own_rules)
    for form in document.querySelectorAll(".choices"):
        house = form.querySelector(f'option[value="{_HOUSE}"]')
        house.hidden = house.disabled = not own
        form.querySelector("[name=rules]").value = _HOUSE if house_rules(rules) else rules.preset
        form.querySelector("[name=level]").value = level


def _show_menu() -> None:
    _show_choices()
    dom.show("continue", in_progress())
    # Coming back from the table, whose focused control is gone.
    if document.hasFocus() and document.activeElement.closest("#table, dialog"):
        dom.by_id("play").focus(preventScroll=True)


def choose(**choices: Any) -> None:
    """Remembers the player's own `rules` or `level`, which then counts before the link's."""
    global link
    link = link._replace(**{name: getattr(Options(), name) for name in choices})
    preferences.update(**choices)


def _choice(select: dom.Element) -> dict[str, Any]:
    if select.name == "rules":
        return {"rules": PRESETS.get(select.value, preferences.current.own_rules)}
    return {"level": select.value}


@action("choose")
def _choose(select: dom.Element) -> None:
    choose(**_choice(select))


@action("play")
async def _play(_: dom.Element) -> None:
    if not app.session and await may_replace():
        new_match(*chosen(), link.deal, link.seat)


@action("continue")
def resume(_: dom.Element = None) -> None:
    """Back to the saved match, or to the landing page if there is none."""
    if record := saved_match():
        app.begin(SavedSession(record))
    else:
        app.to_menu()


@action("new-match")
async def _new_match(_: dom.Element) -> None:
    _show_choices()
    dom.show("new-match-warning", in_progress())
    if await dialogs.answer("new-match") == "start":
        new_match(*chosen())


@action("home")
def _home(_: dom.Element) -> None:
    app.to_menu()


async def arrive(options: Options) -> None:
    """Resumes the saved match, starts the one asked for, or shows the menu."""
    global link
    link = options
    early = {}  # choices made while Python was loading
    for select in document.querySelectorAll("#landing .choices select"):
        if not select.selectedOptions.item(0).defaultSelected:
            early.update(_choice(select))
    if early:
        choose(**early)
    saved = saved_match()
    other = saved is not None and link.differs_from(saved)
    if saved and not (other and saved.match.over):
        app.begin(SavedSession(saved))
        if other and await may_replace("This link is for a different match", "Open the link"):
            new_match(*chosen(), link.deal, link.seat)
        else:
            _leave_link(saved)
    elif document.body.hasAttribute("data-play-pressed"):
        new_match(*chosen(), link.deal, link.seat)
    else:
        app.to_menu()


def start() -> None:
    choices = document.querySelector("#landing .choices")
    document.querySelector("#new-match .choices").replaceWith(choices.cloneNode(True))
    app.menu_observers.append(_show_menu)
    preferences.observers.append(_show_choices)
