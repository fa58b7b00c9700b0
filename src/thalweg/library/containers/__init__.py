"""Lists, deques, dicts and sets whose items lie in memory, written in the input language over rows of words."""
