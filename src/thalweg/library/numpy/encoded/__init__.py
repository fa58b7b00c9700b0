"""Structured arrays, `datetime64` and `timedelta64`: the dtypes that a graph holds as bytes or as int64."""
