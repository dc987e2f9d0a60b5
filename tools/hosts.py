"""Local stand-ins for a static host, for the tools and the browser tests."""

import gzip
import threading

from gin.site.cache import Files
from gin.site.server import Server


class Host(Server):
    """Serves `files` from a thread, on a free port, until it is stopped."""

    def __init__(self, files: Files) -> None:
        super().__init__(dict(files))
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def __exit__(self, *error: object) -> None:
        self.stop()


class GzipHost(Host):
    """Compresses everything, ahead of time, as a typical static host does."""

    def __init__(self, files: Files) -> None:
        super().__init__({path: gzip.compress(content, 6) for path, content in files.items()})

    def answer(self, path: str) -> tuple[bytes, dict[str, str]] | None:
        found = super().answer(path)
        return found and (found[0], found[1] | {"Content-Encoding": "gzip"})
