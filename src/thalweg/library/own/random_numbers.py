"""The functions of `thalweg.random` are their own definitions. They are inlined with no guards on their helpers."""

from thalweg import random
from thalweg.library.registry import define

for _name in random.__all__:
    define(f"thalweg.random.{_name}", composite=True)(vars(random)[_name])
