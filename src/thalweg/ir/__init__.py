"""The graph: its grammar, the operator table, the validator, and its text and JSON forms."""
