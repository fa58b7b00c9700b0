"""`numpy.random`: the same streams, drawn by compiled code from the state inside the generator."""
