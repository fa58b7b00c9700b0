"""Turn Python's containers and strings into arrays for a call, and back."""
