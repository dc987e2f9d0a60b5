"""The stored progress. What cannot be stored is kept for as long as the page is open."""

from gin.engine.errors import GinError
from gin.engine.record import NewerVersion
from gin.profile.puzzles import KEY, Progress, Tries
from gin.text import tr
from gin.web.shell.shell import Shell


class Store:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._progress = shell, Progress()
        self._seen: str | None = None  # the stored text that `_progress` has
        self._writable = True

    @property
    def progress(self) -> Progress:
        """With whatever another tab or a restore has added."""
        text = self._shell.local.read(KEY)
        if text != self._seen:
            self._seen, self._writable = text, True
            try:
                self._progress.absorb(Progress(text))
            except NewerVersion:
                self._writable = False
            except GinError:
                self._writable = self._shell.aside.put(text or "")
        return self._progress

    def choose(self, run: str = "", grade: str = "") -> None:
        progress = self.progress
        progress.run, progress.grade = run or progress.run, grade or progress.grade
        self._save()

    def note(self, name: str, news: Tries) -> None:
        self.progress.note(name, news)
        if not self._save():
            text = tr("Your puzzle progress could not be saved on this device.")
            self._shell.notices.show(text, brief=True)

    def _save(self) -> bool:
        text = self._progress.text
        if saved := self._writable and self._shell.local.write(KEY, text):
            self._seen = text
        return saved
