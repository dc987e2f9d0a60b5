"""What a player keeps: settings, statistics and coins, and their stored formats."""
