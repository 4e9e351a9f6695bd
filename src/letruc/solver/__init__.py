"""Makes the strategy table. Needs Numba, which the extra `solver` installs."""
