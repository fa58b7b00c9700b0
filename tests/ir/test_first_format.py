"""A graph that was saved in version 1 of the format, from this function."""

from pathlib import Path

import numpy as np
from oracle import assert_same, floats

import thalweg as tw


def everything(a, b, steps, scale=0.5):
    total = 0.0
    for _ in range(steps):
        a[1:-1] = (a[:-2] + a[2:]) * scale
        if a.max() > 100:
            break
        total += np.exp(-a).sum()
    picked = a[a > 1] * np.array([2.0])
    return {
        "total": total,
        "product": b @ b.T + 1j,
        "rest": (np.sort(picked)[::-1], b.argmax(1), np.bincount(b.argmin(0))),
    }


def test_it_opens_and_runs():
    function, b = tw.compile(tw.Graph.load(Path(__file__).with_name("graph-1.json"))), floats(5, 6, dtype=np.float32)
    assert_same(function(ours := floats(20) + 1, b, 3), everything(theirs := floats(20) + 1, b, 3), exact=False)
    assert_same(ours, theirs)
