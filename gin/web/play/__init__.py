"""Matches on the page: the sessions that play them, and how they start, resume and are saved."""
