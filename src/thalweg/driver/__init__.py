"""Run in CPython a function that does not compile whole, and hand to compiled regions the statements that pay."""
