"""Duplicate gin: people play the same hands against the same bot. See docs/playing.md."""
