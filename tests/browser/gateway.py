"""Stands between the pages and a WebSocket server of the test's own, and misbehaves on request."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Gateway:
    """`url` is the server's, on another port.

    stalling   a socket opens, but nothing that the server says gets through until it is unset
    stalled    is set once something that the server said has been held back
    refusing   the broker is given a wrong key, so it turns the page away
    """

    def __init__(self, url):
        self.stalling = self.refusing = False
        self.stalled = threading.Event()
        self._port, self._writers = urlsplit(url).port, []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.url = url.replace(f":{self._port}", f":{self._server.sockets[0].getsockname()[1]}")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stalling = False
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def drop(self):
        """Hangs up on everyone."""
        self._run(self._drop())

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _drop(self):
        while self._writers:
            self._writers.pop().close()

    async def _stop(self):
        self._server.close()
        await self._drop()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _serve(self, from_page, to_page):
        self._writers.append(to_page)
        with suppress(OSError, asyncio.IncompleteReadError):
            request = await from_page.readuntil(b"\r\n\r\n")
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers.append(to_server)
            to_server.write(request.replace(b"key=", b"key=wrong") if self.refusing else request)
            to_page.write(await from_server.readuntil(b"\r\n\r\n"))
            await asyncio.gather(
                self._copy(from_page, to_server, False), self._copy(from_server, to_page, True)
            )

    async def _copy(self, reader, writer, may_stall):
        with suppress(OSError):
            while data := await reader.read(65536):
                while may_stall and self.stalling:
                    self.stalled.set()
                    await asyncio.sleep(0.05)
                writer.write(data)
        writer.close()
