"""Make new arrays."""
