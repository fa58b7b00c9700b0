"""The common laws of `scipy.stats`."""
