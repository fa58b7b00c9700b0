"""Emit a scheduled program as LLVM assembly."""
