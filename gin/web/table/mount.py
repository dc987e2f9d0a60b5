"""Puts a table together from its parts."""

from collections.abc import Callable

from gin.web.browser.protocols import Element
from gin.web.play.session import PagePhase
from gin.web.play.session_manager import SessionManager
from gin.web.shell.shell import Shell
from gin.web.table.card_table import CardTable
from gin.web.table.controls import Controls
from gin.web.table.keys import Keys
from gin.web.table.pointer import Pointer


def mount_table(
    shell: Shell, root: Element, on_phase: Callable[[PagePhase], object] | None = None
) -> CardTable:
    """`root` holds table.html's table. The page's own has `on_phase`, and takes stray keys."""
    table = CardTable(
        shell, SessionManager(shell.dialogs.close_all), root, on_phase or (lambda _: None)
    )
    controls = Controls(table)
    Pointer(table, controls)
    Keys(table, controls, takes_strays=on_phase is not None)
    return table
