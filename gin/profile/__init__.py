"""What a player keeps, such as settings, matches and coins, and the stored format of each."""
