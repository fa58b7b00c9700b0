"""The classes that generated programs keep in their containers."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(order=True)
class Point:
    weight: float
    label: int


class Span(NamedTuple):
    start: int
    stop: int


class Bag:
    def __init__(self, count):
        self.count = count
        self.items = []

    def put(self, item):
        self.items.append(item)
        self.count += 1
