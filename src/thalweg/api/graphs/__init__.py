"""Graphs as users build, hold and compile them."""
