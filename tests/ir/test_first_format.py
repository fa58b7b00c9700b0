"""Graphs that were saved in version 1 of the format, from these functions."""

from pathlib import Path

import numpy as np
import scipy.linalg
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


def calls(a, values):
    b = a * 2
    middle = np.empty(len(a))
    np.median(b, 0, middle)
    np.linalg.diagonal(b)
    view = scipy.linalg.solve(a + 9 * np.eye(len(a)), middle, overwrite_b=True)
    product, hankel = np.linalg.multi_dot([a, b, a]), scipy.linalg.hankel(a[0])
    return product, np.linalg.diagonal(b), view + 1, np.sort(values), a.argsort(), hankel


def test_host_calls_that_write_or_have_no_rule_still_run(device):
    function = tw.compile(tw.Graph.load(Path(__file__).with_name("graph-1-host-calls.json")), target=device)
    arguments = floats(4, 4), floats(300).tolist()
    assert_same(function(*arguments), calls(*arguments), exact=False)
