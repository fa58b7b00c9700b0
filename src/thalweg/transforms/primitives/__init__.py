"""The few rewrites of a loop that the recipes are made of. Each checks its own legality, and says why it declines."""
