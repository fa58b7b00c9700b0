"""Rewrites of the graph, each with the test of when it is legal. Whether it pays is for `schedule` to say."""
