"""Fits and measures the facts of a hint.

Master plays itself under all five presets. Wherever a knock is legal, every knock, the best discard
and sometimes a random one are forced, and master finishes the hand for both sides on the same deck.
The estimates are linear or logistic regressions on those outcomes. The facts' weights are a
least-squares fit to the coach's losses, with none negative.
"""
