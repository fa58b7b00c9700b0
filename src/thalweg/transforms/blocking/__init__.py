"""Take several time steps, rows or pivots at once, while their data is in the cache."""
