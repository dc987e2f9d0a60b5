"""The learned bot: `play` has its move, and `evaluation` its opinion of every move.

Nothing is imported here, so that the page can load the modules a few at a time.
"""
