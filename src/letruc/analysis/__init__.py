"""The exact best response to a strategy, for `verify` and the coach. Needs NumPy."""
