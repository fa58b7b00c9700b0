"""Rewrites that go across functions."""
