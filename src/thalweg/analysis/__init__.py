"""Questions about a graph: what it touches, what may share memory, what depends on what, and what it costs."""
