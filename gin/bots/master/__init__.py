"""The learned bot, and its opinion of every move. docs/bots.md explains how it works."""

from gin.bots.master.evaluation import Beliefs, Evaluation, Option, dealt_value, evaluate
from gin.bots.master.play import think

__all__ = ["Beliefs", "Evaluation", "Option", "dealt_value", "evaluate", "think"]
