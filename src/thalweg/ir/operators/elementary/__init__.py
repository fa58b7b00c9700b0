"""The elementary and special functions, as polynomials and bit operations."""
