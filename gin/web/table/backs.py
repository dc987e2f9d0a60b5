"""The back of the cards. One that was bought in the shop is used at every table."""

import json

from gin.web.shell.shell import Shell

ACCOUNT_KEY = "account"


def show_back(shell: Shell) -> None:
    """Shows the back that the stored account names, without loading the account's code."""
    try:
        name = json.loads(shell.store.peek(ACCOUNT_KEY))["back"]
    except (ValueError, LookupError, TypeError):
        name = ""
    use_back(shell, name if isinstance(name, str) and name.isalpha() else "")


def use_back(shell: Shell, name: str) -> None:
    """Shows the back of this name, or the usual one if the name is empty."""
    picture = ""
    if name:
        url = shell.browser.address.with_query(
            shell.bundles.url(f"static/backs/{name}.svg"), (), {}
        )
        picture = f'url("{url}") center / cover #333'
    shell.dom.document.documentElement.style.setProperty("--card-back", picture)
