"""Makes the strategy files. Needs Numba, which the extra `solver` installs.

`tree` lays out one round in sequence form, `cfr` solves it, and `rounding` turns the result into bytes.
`solve` does so at every score, for `master` or for the shark's `counter`. docs/solving.md defines the terms.
"""
