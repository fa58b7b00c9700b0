"""Run a program: by interpreting it, or by generating code for it."""
