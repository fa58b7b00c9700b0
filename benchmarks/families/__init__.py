"""Programs whose time is in a family of library functions, with ports for the peers."""
