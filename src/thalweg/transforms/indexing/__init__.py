"""Rewrites of gathers and scatters that follow from what their indices hold. They run before expansion."""
