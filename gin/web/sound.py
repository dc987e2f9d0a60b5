"""Quiet sounds, synthesised so that there is nothing to download."""

from typing import Any

import js

from gin.web import dom, preferences

# Each note is (seconds from now, pitch at its start, pitch at its end, seconds, loudness).
_SOUNDS = {
    "draw": [(0.0, 420, 260, 0.05, 0.04)],
    "discard": [(0.0, 240, 110, 0.07, 0.07)],
    "deal": [(0.06 * n, 380, 220, 0.04, 0.03) for n in range(7)],
    "knock": [(0.0, 170, 80, 0.09, 0.16), (0.15, 170, 80, 0.09, 0.16)],
    "win": [(0.11 * n, pitch, pitch, 0.4, 0.04) for n, pitch in enumerate((523, 659, 784))],
}
_context: Any = None


def play(name: str) -> None:
    activation = getattr(js.navigator, "userActivation", None)
    allowed = activation is None or activation.hasBeenActive
    if preferences.current.sound and preferences.pace() and allowed:
        # Opening the audio device is slow, so the move is drawn first.
        dom.later(0.05, lambda: _play(name))


def _play(name: str) -> None:
    global _context
    if not hasattr(js, "AudioContext"):
        return
    _context = _context or js.AudioContext.new()
    if _context.state != "running":
        _context.resume()
    for delay, high, low, seconds, loudness in _SOUNDS[name]:
        start = _context.currentTime + delay
        tone, gain = _context.createOscillator(), _context.createGain()
        tone.type = "triangle"
        for value, first, last in ((tone.frequency, high, low), (gain.gain, loudness, 0.0005)):
            value.setValueAtTime(first, start)
            value.exponentialRampToValueAtTime(last, start + seconds)
        tone.connect(gain).connect(_context.destination)
        tone.start(start)
        tone.stop(start + seconds)
