"""What a visit begins with: the play that was left, the match that is asked for, or Home.

In its feature.toml, a feature names the actions that answer its `#NAME=…` links, under `links`,
and those that bring its play back after a reload, under `resume`.
"""

from functools import partial
from typing import NamedTuple

from gin.text import tr
from gin.web.app import App
from gin.web.browser.failures import LoadError
from gin.web.features.home.landing import Landing
from gin.web.play import choices
from gin.web.play.navigation import Navigation
from gin.web.shell.back_stack import link_name
from gin.web.shell.link import Options


class Resume(NamedTuple):
    """When a feature's action is run on arrival. It may put a session on the table."""

    key: str  # something is stored under this key,
    prefix: str = ""  # and starts with this
    first: bool = False  # whatever the address asks for, since another person is waiting


async def arrive(app: App, landing: Landing) -> None:
    """Shows Home or a match, and then opens any screen or link that the address names."""
    navigation, step = Navigation(app, app.sessions, app.saved.resume, app.set_leaving), "resume"
    if not await _resumed(app, first=True):
        landing.take_early_choices()
        step = await _begin(app, navigation.asks_for_home)
    navigation.start(reopen=step in ("resume", "menu"))
    app.browser.listen(app.browser.window, "hashchange", lambda _: _follow_link(app))
    app.browser.later(0, lambda: _follow_link(app))
    if step == "ask":
        await _offer_link(app)


async def _begin(app: App, asks_for_home: bool) -> choices.FirstStep:
    launcher = app.launcher
    # After a reload, what the link asks for has been answered already.
    link = launcher.link if app.browser.address.depth() is None else Options()
    if not (asks_for_home or link.query()) and (
        app.daily.resume_if_left(link) or await _resumed(app, first=False)
    ):
        return "resume"
    pressed = app.dom.document.body.hasAttribute("data-play-pressed")  # while Python was loading
    saved = app.saved.stored()
    step = choices.on_arrival(launcher.link, saved, pressed, asks_for_home)
    if saved and step in ("resume", "ask"):
        app.saved.begin(saved)
        if step == "resume":
            launcher.leave_link(saved)
    elif step == "play":
        launcher.play()
    else:
        app.sessions.clear()
    return step


async def _resumed(app: App, first: bool) -> bool:
    """Runs the `resume` actions that are due, and returns whether one took the table."""
    for action, fields in app.browser.site.declared("resume").items():
        when = Resume(**fields)
        stored = app.store.peek(when.key)
        if when.first == first and stored and stored.startswith(when.prefix):
            try:
                await app.actions.finish(action)
            except LoadError as error:
                app.tasks.report(error, partial(app.actions.run, action))
    return app.sessions.current is not None


async def _offer_link(app: App) -> None:
    launcher = app.launcher
    offer = choices.offer(launcher.link, app.preferences.current)
    if await launcher.may_replace(
        tr("This link is for a different match"), tr("Open the link"), offer
    ):
        launcher.play()
    else:
        launcher.follow(Options(), Options())


def _follow_link(app: App) -> None:
    name = link_name(app.browser.address.fragment)
    if action := app.browser.site.declared("links").get(name):
        app.actions.run(action)
    elif name:
        app.back_stack.drop_link()
