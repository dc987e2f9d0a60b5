"""A card, a set of cards and a seat are plain integers. integers.pyi tells them apart for mypy."""

Card = Cards = Seat = int
