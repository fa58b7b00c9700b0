"""What the library's functions are made with: arrays, loops over elements, and NumPy's rules for shapes."""
