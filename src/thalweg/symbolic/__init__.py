"""Index arithmetic: polynomials over integers, and what can be proved about them."""
