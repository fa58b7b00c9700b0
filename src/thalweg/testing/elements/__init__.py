"""How far apart the elements of two arrays are, and the report of that."""
