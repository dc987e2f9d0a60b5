"""The learned bot: `play` has its move, and `evaluation` its opinion of every move.

Both go the same way. `stakes` works out what the hand is played for, `beliefs` what the opponent
may hold, and `search` scores each move by giving its `features` to the value `network`.

Nothing is imported here, so that the page can load the modules a few at a time.
"""
