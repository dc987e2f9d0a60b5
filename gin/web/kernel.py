"""Readies the learned bots. They are fast enough in plain Python, so nothing is passed in."""

import asyncio

from gin.bots.master.play import networks


async def prepare() -> None:
    """Unpacks the weights now, in a task of its own, rather than during the first move."""
    await asyncio.sleep(0)
    networks()
    await asyncio.sleep(0)
