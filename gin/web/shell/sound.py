"""Quiet sounds, synthesised so that there is nothing to download."""

from typing import TYPE_CHECKING, Literal

from gin.web.browser import Browser
from gin.web.shell.preferences import Preferences

if TYPE_CHECKING:
    from gin.web.browser.speaker import Note

SoundName = Literal["draw", "discard", "deal", "knock", "win"]
_SOUNDS: dict[SoundName, "list[Note]"] = {
    "draw": [(0.0, 420, 260, 0.05, 0.04)],
    "discard": [(0.0, 240, 110, 0.07, 0.07)],
    "deal": [(0.06 * n, 380, 220, 0.04, 0.03) for n in range(7)],
    "knock": [(0.0, 170, 80, 0.09, 0.16), (0.15, 170, 80, 0.09, 0.16)],
    "win": [(0.11 * n, pitch, pitch, 0.4, 0.04) for n, pitch in enumerate((523, 659, 784))],
}


class Sound:
    def __init__(self, browser: Browser, preferences: Preferences) -> None:
        self._browser, self._preferences = browser, preferences

    def play(self, name: SoundName) -> None:
        if self._preferences.current.sound and self._preferences.pace:
            # Opening the audio device is slow, so the move is drawn first.
            self._browser.later(0.05, lambda: self._browser.speaker.play(_SOUNDS[name]))
