"""Rewrites and checks that only a user's SPMD kernel needs."""
