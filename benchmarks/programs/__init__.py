"""One module per program, written as a NumPy user would write it. A new module with a `PROGRAM` joins the suite."""
