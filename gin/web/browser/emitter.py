"""Listening to a library's event emitter."""

from collections.abc import Callable
from typing import Any

from pyscript.ffi import create_proxy


class Listener:
    """Base class for a wrapper of a JavaScript emitter. Each event runs a handler, then `wake`."""

    def __init__(self, source: Any, wake: Callable[[], object]) -> None:
        self._source, self._wake = source, wake
        self._proxies: list[Any] = []

    @property
    def listening(self) -> bool:
        return bool(self._proxies)

    def _on(self, event: str, handler: Callable[..., object] = lambda *_: None) -> None:
        def heard(*arguments: Any) -> None:
            handler(*arguments)
            self._wake()

        self._proxies.append(create_proxy(heard))
        self._source.on(event, self._proxies[-1])

    def _stop_listening(self) -> None:
        self._source.removeAllListeners()
        while self._proxies:
            self._proxies.pop().destroy()
