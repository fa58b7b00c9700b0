"""What users call: `jit`, `compile`, `Graph` and its builder, and the cache of variants behind them."""
