"""The tools behind docs/accuracy.md."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from benchmarks import math_functions
from thalweg.ir.operators import OPERATORS
from thalweg.ir.operators.elementary import coefficients

TOOLS = Path(__file__).parent.parent / "tools"


@pytest.fixture(scope="module")
def tool():
    return runpy.run_path(str(TOOLS / "measure_accuracy.py"))


def test_every_bounded_function_is_measured_and_timed(tool):
    bounded = {name for name, row in OPERATORS.items() if row.ulp and row.public}
    assert set(tool["NAMES"]) == bounded
    assert bounded <= set(math_functions.CASES)


def test_the_page_shows_the_results_and_they_keep_their_bounds(tool):
    assert tool["table"]() in tool["PAGE"].read_text(), "run tools/measure_accuracy.py --table"
    for name in tool["NAMES"]:
        assert all(record["ulp"] <= OPERATORS[name].ulp for record in tool["load"](name).values()), name


@pytest.mark.parametrize(
    ("result", "truth", "expected"),
    [
        (1 + 2**-22, 1.0, 2),
        (1.0, 1 - 2**-25, 0.5),
        (2**-149, 2**-151, 0.75),
        (np.inf, 1e39, 0),
        (np.nan, np.nan, 0),
        (np.inf, 3e38, np.inf),
        (-0.0, 0.0, np.inf),
        (2**-149, 0.0, np.inf),
        (np.nan, 1.0, np.inf),
        (1.0, np.nan, np.inf),
        (3e38, np.inf, np.inf),
    ],
)
def test_the_measure_of_error(tool, result, truth, expected):
    results, truths = np.full(9, result, np.float32), np.full(9, truth)
    with np.errstate(all="ignore"):
        assert tool["single_errors"](results, truths)[0] == expected
    assert tool["count_worse"](results, truths, 0.6) == 9 * (expected > 0.6)


def test_the_shortcuts_give_what_the_reference_does(tool):
    starts = np.random.default_rng(0).integers(0, 2**32 // tool["BLOCK"], 12) * tool["BLOCK"]
    with np.errstate(all="ignore"):
        for name, reference in tool["EVERY_INPUT"].items():
            for start in starts:
                x = np.arange(start, start + tool["BLOCK"]).astype(np.uint32).view(np.float32)
                expected = reference.function(x.astype(np.float64))
                np.testing.assert_allclose(tool["true_values"](reference, x), expected, 1e-15, err_msg=name)


def test_a_polynomial_can_be_fitted_again():
    tool = runpy.run_path(str(TOOLS / "fit_coefficients.py"))
    with tool["mp"].workprec(320):
        fitted, _ = tool["solve"](next(fit for fit in tool["FITS"] if fit.name == "SIN"), 32)
    assert tuple(fitted) == coefficients.SIN_32


@pytest.mark.parametrize("name", ["arctan2", "gelu_tanh"])
def test_the_benchmarks_contenders_agree(name):
    assert len(math_functions.contenders(name, np.float32)) == 2
