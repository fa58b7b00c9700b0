"""A pure call that a loop does not change is made once, and nothing else about the loop changes."""

import numpy as np
import pytest
import scipy.linalg
from oracle import assert_same, floats, jit_symbolic, outcome
from structures import scheduled

import thalweg as tw
from thalweg.ir.nodes import ForeignCall, HostCall, Loop, Map
from thalweg.ir.traversal import walk


def definite(n):
    return floats(n, n) @ floats(n, n).T + n * np.eye(n)


def repeated_calls(function, *arguments):
    """Those in the user's loop, which is the one that has its line."""
    program = scheduled(function, *arguments, after="find maps")
    loops = [node for node in walk(program.body) if isinstance(node, Loop | Map)]
    own = [loop for loop in loops if loop.location.text.lstrip().startswith(("for", "while"))]
    assert own
    return len({node for node in walk(own) if isinstance(node, ForeignCall | HostCall)})


def inverts(a, loads, log):
    x = np.zeros(len(a))
    for load in loads:
        x = np.linalg.inv(a + a.T) @ (x + load)
    return x


def factors(a, loads, log):
    x = np.zeros(len(a))
    for load in loads:
        x = scipy.linalg.cho_solve(scipy.linalg.cho_factor(a), x + load)
    return x


def writes_first(a, loads, log):
    x = np.zeros(len(a))
    for t in range(len(loads)):
        log[t] = x[0] + 1
        x = np.linalg.inv(a) @ (x + loads[t])
    return x


def leaves_first(a, loads, log):
    t, x = 0, np.zeros(len(a))
    while x[0] < 1e9 and t < len(loads):
        x = x + loads[t] * np.linalg.matrix_power(a, -1)[0]
        t += 1
    return x


def changes_the_operand(a, loads, log):
    for t in range(len(loads)):
        log[t] = np.linalg.inv(a)[0, 0]
        a[0, 0] += 1


def changes_what_the_host_reads(a, loads, log):
    for t in range(len(loads)):
        a[0, 0] += np.linalg.matrix_power(a, -1)[0, 0] + t


def changes_the_answer(a, loads, log):
    for t in range(len(loads)):
        inverse = np.linalg.inv(a)
        inverse[0] += loads[t]
        log[t] = inverse.sum()


def keeps_each_answer(a, loads, log):
    before = now = np.zeros(a.shape)
    for _ in loads:
        before, now = now, np.linalg.inv(a)
    now += 1
    return before


@pytest.mark.parametrize(
    ("function", "n", "calls"),
    [
        (inverts, 6, 0),
        (inverts, 18, 0),
        (factors, 18, 1),
        (writes_first, 18, 0),
        (leaves_first, 18, 0),
        (changes_the_operand, 18, 1),
        (changes_what_the_host_reads, 18, 1),
        (changes_the_answer, 18, 1),
        (keeps_each_answer, 18, 1),
    ],
)
def test_a_call_leaves_its_loop_only_if_each_trip_would_make_the_same(function, n, calls):
    assert repeated_calls(function, definite(n), floats(5, n), np.zeros(5)) == calls
    compiled = jit_symbolic(function, (definite(n), floats(5, n), np.zeros(5)))
    for a, trips in (definite(n), 5), (np.zeros((n, n)), 5), (np.zeros((n, n)), 0):
        got, want = (a.copy(), floats(trips, n), np.zeros(5)), (a.copy(), floats(trips, n), np.zeros(5))
        assert_same(outcome(compiled, got), outcome(function, want), exact=False)
        assert_same(got, want, exact=False)


def test_an_operand_that_overlaps_what_the_loop_writes_is_read_on_each_trip():
    def run(function):
        a = definite(18)
        return function(a, floats(5, 18), a[0])

    assert_same(run(tw.jit(writes_first, strict=True)), run(writes_first), exact=False)
