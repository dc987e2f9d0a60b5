"""Mines the bundled puzzles. docs/measurements.md has the method."""
