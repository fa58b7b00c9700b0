"""Take a call to compiled code: variants, their compile and their cache, and the Python around regions."""
