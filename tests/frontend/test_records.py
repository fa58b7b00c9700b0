import dataclasses
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from oracle import check, check_regions, floats

import thalweg as tw


class Particle(NamedTuple):
    position: np.ndarray
    speed: float = 1.5

    def moved(self, dt):
        return self._replace(position=self.position + self.speed * dt)


@dataclass(frozen=True)
class Vector:
    x: float
    y: float = 0.0

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __rmul__(self, factor):
        return Vector(factor * self.x, factor * self.y)

    @property
    def length(self):
        return (self.x * self.x + self.y * self.y) ** 0.5

    @classmethod
    def diagonal(cls, size):
        return cls(size, size)


@dataclass
class Tally:
    total: float = 0.0
    peaks: list = field(default_factory=list)

    def __post_init__(self):
        self.total += 1


class Plate:
    rate = 0.25

    def __init__(self, u):
        self.u, self.time = u, 0.0

    @staticmethod
    def curvature(u):
        return u[2:] + u[:-2] - 2 * u[1:-1]

    def step(self, dt):
        self.u[1:-1] += self.rate * self.curvature(self.u)
        self.u = self.u * 0.99
        self.time += dt

    @tw.jit
    def run(self, steps, dt=0.1):
        for _ in range(steps):
            self.step(dt)
        return self.u


def test_named_tuples_are_read_made_and_carried():
    def advance(particle, steps):
        position, _ = particle
        for _ in range(steps):
            particle = particle.moved(0.5)
        return particle, Particle(position)[1], len(particle)

    check(advance, Particle(floats(3), 2.0), 20, stored=False)


def test_frozen_dataclasses_with_operators():
    def walk(start, x):
        here = start
        for value in x:
            here = here + float(value) * Vector.diagonal(2.0)
        return dataclasses.replace(here, y=1.0), here.length

    check(walk, Vector(1.0), floats(20), exact=False, stored=False)


def test_a_dataclass_that_changes():
    def count(x):
        tally = Tally()
        for value in x:
            tally.total += value
            if value > 1:
                tally.peaks.append(value)
        return tally

    check(count, floats(20), stored=False)


def test_a_plain_object_made_inside():
    def simulate(u):
        plate = Plate(u.copy())
        while plate.time < 1:
            plate.step(0.3)
        return plate

    check(simulate, floats(9), stored=False)


def test_jit_on_a_method_updates_the_object():
    compiled, plain = Plate(floats(9)), Plate(floats(9))
    for steps in (3, 0, 5):
        assert compiled.run(steps) is compiled.u
        Plate.run.python_function(plain, steps)
        np.testing.assert_array_equal(compiled.u, plain.u)
        assert compiled.time == plain.time
    compiled.rate = plain.rate = 0.1
    np.testing.assert_array_equal(compiled.run(5), Plate.run.python_function(plain, 5))


def test_named_tuples_from_outside_are_gathered_at_run_time():
    def speeds(kinds, layout):
        return np.array([kinds[at] for at in layout])

    kinds = [Particle(1.0, 2.0), Particle(3.0, 4.0)]
    check_regions(speeds, kinds, np.arange(40) % 2)
    check(lambda kinds, layout: np.array([sum(kinds[at]) for at in layout]), kinds, np.arange(40) % 2, stored=False)
