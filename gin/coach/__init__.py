"""Hints, grades, puzzles, the lesson and the check of a deal, as data without words."""
