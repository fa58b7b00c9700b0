"""The rules that every graph must keep."""
