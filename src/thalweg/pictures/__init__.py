"""Draw a graph: `diagram` says what is shown, and `svg`, `page` and `dot` each write it."""
