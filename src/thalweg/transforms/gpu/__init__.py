"""Rewrites for groups of items that share memory."""
