"""Fits the rating's scale, and checks it and the leaks. docs/measurements.md has the results."""
