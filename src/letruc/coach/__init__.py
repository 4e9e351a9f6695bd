"""Hints and reviews, from the exact best response to the level being played. Needs NumPy."""
