"""What a visit begins with: an online match, the saved one, the one asked for, or the landing."""

from gin.profile.matches import AT_TABLE, PAIR
from gin.text import tr
from gin.web.app import App
from gin.web.browser.failures import LoadError
from gin.web.features.home.landing import Landing
from gin.web.play import choices
from gin.web.play.navigation import Navigation
from gin.web.shell.link import INVITE_MARK, Options


async def arrive(app: App, landing: Landing) -> None:
    """An online match comes before all else. An invite is shown over whatever else there is."""
    browser, at_table = app.browser, False
    navigation = Navigation(app, app.sessions, app.saved.resume, app.set_leaving)
    if app.store.peek("online") and browser.site.online["online"]:
        try:
            at_table = await (await app.screen("online")).resume(_play_pressed(app))
        except LoadError as error:
            app.tasks.report(error, lambda: app.actions.run("online.show"))
        if not at_table:
            browser.later(0, lambda: app.actions.run("online.show"))
    browser.listen(browser.window, "hashchange", lambda _: _follow_invite(app))
    browser.later(0, lambda: _follow_invite(app))
    if at_table:
        navigation.start(reopen=True)
    else:
        landing.take_early_choices()
        await _begin(app, navigation)


def _play_pressed(app: App) -> bool:
    """While Python was loading."""
    return app.dom.document.body.hasAttribute("data-play-pressed")


async def _begin(app: App, navigation: Navigation) -> None:
    launcher, pressed = app.launcher, _play_pressed(app)
    # After a reload, what the link asks for has been answered already.
    link = launcher.link if app.browser.address.depth() is None else Options()
    if not navigation.asks_for_home and (
        app.daily.resume_if_left(link) or await _resume_two_players(app, link)
    ):
        navigation.start(reopen=True)
        return
    saved = app.saved.stored()
    step = choices.on_arrival(launcher.link, saved, pressed, navigation.asks_for_home)
    if saved and step in ("resume", "ask"):
        app.saved.begin(saved)
        if step == "resume":
            launcher.leave_link(saved)
    elif step == "play":
        launcher.play()
    else:
        app.sessions.clear()
    navigation.start(reopen=step in ("resume", "menu"))
    if step == "ask":
        await _offer_link(app)


async def _resume_two_players(app: App, link: Options) -> bool:
    if link.query() or not app.store.open(AT_TABLE).value.startswith(PAIR):
        return False
    try:
        return bool(await (await app.screen("pair")).resume_if_left())
    except LoadError as error:
        app.tasks.report(error, lambda: app.actions.run("pair.open"))
        return False


async def _offer_link(app: App) -> None:
    launcher = app.launcher
    offer = choices.offer(launcher.link, app.preferences.current)
    if await launcher.may_replace(
        tr("This link is for a different match"), tr("Open the link"), offer
    ):
        launcher.play()
    else:
        launcher.follow(Options(), Options())


def _follow_invite(app: App) -> None:
    if not app.browser.address.fragment.startswith(INVITE_MARK):
        return
    if app.browser.site.online["online"]:
        app.actions.run("online.invited")
    else:
        app.notices.show(tr("This link is an invite, but online play is turned off on this site."))
        app.back_stack.rewrite(app.browser.address.url().partition("#")[0])
