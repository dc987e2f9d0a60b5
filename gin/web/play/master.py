"""Fetches the learned levels' code and weights, which the first move does not need."""

from importlib import import_module

from gin.web.shell.shell import Shell

LEARNED_LEVELS = ("expert", "master")


class MasterLoader:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._loaded = shell, False

    async def load(self) -> None:
        if self._loaded:
            return
        yield_to_page = self._shell.tasks.yield_to_page
        await self._shell.bundles.load("master")
        # Each slow step stands between two pauses, so that no freeze is added to another.
        for name in ("beliefs", "search", "play"):
            await yield_to_page()
            import_module(f"gin.bots.master.{name}")
        await yield_to_page()
        import_module("gin.bots.master.weights").networks()
        await yield_to_page()
        self._loaded = True
