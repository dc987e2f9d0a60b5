"""Tournaments between bots, on mirrored deals."""
