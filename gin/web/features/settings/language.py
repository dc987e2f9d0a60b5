"""Changing the language. All the page's markup changes with it, so the page is loaded again."""

from gin.text import tr
from gin.web.app import App
from gin.web.browser.failures import LoadError
from gin.web.shell.language import OPTION, in_link


def in_force(app: App) -> str:
    """Returns the language setting. A link's language holds until the player chooses one."""
    return in_link(app.browser.address.query().get(OPTION, "")) or app.preferences.current.language


async def change(app: App, choice: str) -> None:
    site, address = app.browser.site, app.browser.address
    try:
        code = await site.fetch_language(choice)
    except LoadError:
        app.notices.show(tr("That language could not be downloaded, so nothing has changed."))
        return
    reloads = code != site.language
    if reloads and not await _may_reload(app):
        return
    stored = app.preferences.update(language=choice)
    # Where nothing can be stored, the address carries the choice.
    url = address.with_query(address.url(), [OPTION], {} if stored else {OPTION: code})
    app.back_stack.rewrite(url)
    if reloads:
        site.reload()


async def _may_reload(app: App) -> bool:
    if not app.store.unsaved:
        return True
    return await app.dialogs.ask(
        tr("Change the language?"),
        tr("The page must reload, and this browser cannot save your match. It will be lost."),
        tr("Change language"),
        tr("Keep my match"),
    )
