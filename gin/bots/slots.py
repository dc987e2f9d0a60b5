"""A bot's position is a list of integers. slots.pyi tells mypy which of them are cards."""

FlatPosition = list[int]
CardSlot = CardsSlot = int
