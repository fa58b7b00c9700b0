"""The environment, the machine's limits and files."""
