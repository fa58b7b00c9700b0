"""Lists of things that are alike, such as layers, indexed and looped over at run time."""
