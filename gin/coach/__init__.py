"""Hints, grades and luck from master's evaluation, the lesson, and the check of a deal."""
