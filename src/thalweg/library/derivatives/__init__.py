"""The functions that take derivatives, and the forms that library functions have under them."""
