"""Which cases there are, which calls each gets, and what becomes of a target that misbehaves."""

import collections
import dataclasses
import os
import re
import time
from pathlib import Path

import numpy as np
import pytest
from processes import python

from thalweg.ir.dtypes import DTYPE_NAMES
from thalweg.ir.operators import OPERATORS
from thalweg.ir.operators.rows import add_row
from thalweg.testing.conformance import GRAPH_FORMS, TARGETS, Kernel, SelectionError, Signature, Sweep, Target
from thalweg.testing.conformance.settings import Settings
from thalweg.testing.conformance.trials import Trial

ADD = Signature("add", "float32", "float32")


def test_the_full_sweep_has_each_signature_on_each_target_in_each_form():
    cases = Sweep(forms=GRAPH_FORMS).cases
    signatures = sum(len(list(row.signatures())) for row in OPERATORS.values())
    assert len(cases) == len(set(cases)) == signatures * len(TARGETS) * len(GRAPH_FORMS)
    assert len({case.signature for case in cases if case.signature.operator == "cast"}) == len(DTYPE_NAMES) ** 2


def test_quick_sweeps_take_turns_among_the_forms():
    quick = [Sweep(dtypes=["*int*", "float16"], quick=True, seed=seed).cases for seed in (4, 5, 6)]
    assert sorted(case for cases in quick for case in cases) == sorted(
        Sweep(dtypes=["*int*", "float16"], forms=GRAPH_FORMS).cases
    )
    assert set(collections.Counter(case[:2] for case in quick[0]).values()) == {1}


def test_quick_sweeps_take_turns_among_the_narrow_floats():
    def signatures(**settings):
        return {case.signature for case in Sweep(["exp", "cast"], **settings).cases}

    quick = [signatures(quick=True, seed=seed) for seed in range(4)]
    assert set.union(*quick) == signatures()
    assert [signature.operator for signature in signatures() - quick[0]] == ["exp"] * 3


def test_filters_take_names_and_patterns():
    cases = Sweep(["cast", "less_*"], "float64", ["int?", "bool"], "cpu", ["m*"]).cases
    assert [str(case.signature) for case in cases] == [
        "cast(float64) -> bool",
        "cast(float64) -> int8",
        "less_equal(float64) -> bool",
    ]
    with pytest.raises(SelectionError, match="no chosen target has the form masked"):
        Sweep(targets=[TARGETS["cpu"]._replace(forms=("scalar",))], forms=["masked"])


def test_a_new_row_joins_by_itself():
    try:
        add_row("doubled", "iu", reference=lambda x: 2 * x, definition=lambda x: x + x)
        OPERATORS["tripled"] = dataclasses.replace(OPERATORS["doubled"], name="tripled", reference=lambda x: 3 * x)
        results = Sweep(["doubled", "tripled"], ["int16"], quick=True).run()
    finally:
        for name in ("doubled", "tripled"):
            OPERATORS.pop(name, None)
    assert len(results.outcomes) == 4
    assert [(o.case.signature.operator, o.case.target, o.failure.kind) for o in results.failures] == [
        ("tripled", "cpu", "value")
    ]


def adding(after=lambda signatures, x, y, mask, outputs: None, **fields):
    """A target that is right, but for what it does afterwards."""

    def prepare(signatures, form):
        def run(calls):
            for x, y, mask, *outputs in calls:
                for signature, out in zip(signatures, outputs, strict=True):
                    with np.errstate(all="ignore"):
                        getattr(np, signature.operator)(x, y, out=out, where=mask)
                after(signatures, x, y, mask, outputs)

        return Kernel(run, **fields)

    return Target("mine", prepare, ("vector", "masked"))


def test_lengths_and_alignments():
    seen = set()
    target = adding(lambda _, x, y, mask, outs: seen.add((len(x), outs[0].ctypes.data % 64)), widths=[256])
    (outcome,) = Trial([ADD], Settings()).run(target, "vector")
    assert not outcome.failure
    lengths = [1, 10, 1001, 10001, *(width + step for width in (2, 4, 8, 16, 32, 64, 256) for step in (-1, 0, 1))]
    assert seen >= {(length, offset) for length in lengths for offset in (0, 1, 4)}
    assert 0 in dict(seen)


def test_masks_leave_whole_vectors_on_and_off_and_compute_every_input():
    masks = []
    (outcome,) = Trial([ADD], Settings()).run(adding(lambda _, x, y, mask, outs: masks.append(mask)), "masked")
    assert not outcome.failure
    assert (masks[-1] ^ masks[-2]).all()
    assert {0, 1, 32, 63, 64} <= set(np.resize(masks[-1], (400, 64)).sum(axis=1))


def test_the_forms_have_the_widths_of_their_names():
    outcomes = Sweep(["add"], ["int8", "complex64"], targets=["cpu"], forms=GRAPH_FORMS).run().outcomes
    assert [bool(outcome.widths) for outcome in outcomes] == [False, True, True] * 2
    assert min(outcomes[1].widths) >= 16


def only_failure(target, **settings):
    (outcome,) = Sweep(["add"], ["float32"], targets=[target], forms=["vector"], quick=True, **settings).run().failures
    return outcome.failure


def test_a_hang_and_an_exit_are_failures():
    assert only_failure(adding(lambda *_: time.sleep(600)), timeout=0.5)[:2] == (
        "crash",
        "there was no answer in 0.5 s",
    )
    assert only_failure(adding(lambda *_: os._exit(0)))[:2] == ("crash", "the process exited with status 0")


def test_a_changed_input_is_a_failure():
    assert only_failure(adding(lambda _, x, *rest: x.fill(0)))[:3] == (
        "fence",
        "an input was changed",
        ("at length 1, aligned",),
    )


def test_an_unwritten_element_is_named():
    failure = only_failure(Target("idle", lambda signatures, form: Kernel(len)))
    assert "gave nothing (the poison is still there)" in failure.details[0]


def test_a_bool_must_be_zero_or_one():
    def all_bits(signatures, x, y, mask, outputs):
        outputs[0].view(np.uint8)[:] *= 255

    (outcome,) = Sweep(["less"], ["int32"], targets=[adding(all_bits)], forms=["vector"]).run().outcomes
    assert "gave 255, not 1" in outcome.failure.details[0]


def test_a_fault_that_needs_company_is_not_lost():
    target = adding(lambda signatures, x, y, mask, outputs: [out.fill(0) for out in outputs[1:]])
    (outcome,) = Sweep(["add", "subtract"], ["int32"], targets=[target], forms=["vector"]).run().failures
    assert "It passes alone" in outcome.failure.details[-1]
    assert "--operator add,subtract --dtype int32" in outcome.failure.command


def test_fail_fast_stops():
    results = Sweep(["add"], targets=[Target("idle", lambda *_: Kernel(len))], quick=True).run(fail_fast=True)
    assert not results.ok
    assert results.summary.startswith(f"1 failed, {results.planned - 1} not run")


def test_the_pages_example_runs(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "conformance.md").read_text()
    (tmp_path / "example.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1] + "print(results)")
    assert "16 passed" in python(tmp_path / "example.py")
