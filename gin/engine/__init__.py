"""The rules of the game: cards, melds, hands, matches, views and records."""
