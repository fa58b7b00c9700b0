"""Definitions of the operators that a processor may have no instruction for."""
