"""Choose where arrays live, and for how long."""
