"""Choose blocks for the caches and the registers."""
