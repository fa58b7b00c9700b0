"""Divide a program of fixed sizes into phases, each of which runs once for every block of some of its dimensions.

`straighten` makes it a list of statements, `dimensions` finds how each statement moves along each dimension, and
`phases` cuts the list and moves each part into a window. Indices stay those of the whole arrays, so borders and
formulas in the index need no care.
"""
