"""Run a call on copies of its arguments, to profile or to check it."""
