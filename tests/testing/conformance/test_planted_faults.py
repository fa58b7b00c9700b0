"""Faults are planted in the real compiler, and the quick sweep must find each, and say what kind it is."""

import dataclasses
import json
import shlex

import numpy as np
import pytest

from thalweg.backends.interpreter import Interpreter
from thalweg.backends.llvm.builder import lanes_of, vector
from thalweg.backends.llvm.codegen import accesses, arithmetic
from thalweg.backends.llvm.runtime.services import services
from thalweg.cli import main
from thalweg.driver import compiler
from thalweg.ir.dtypes import FLOAT32, FLOAT64, INT64
from thalweg.ir.nodes import Map
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import changed
from thalweg.testing.conformance import GRAPH_FORMS, Sweep

EVERY_FORM, VECTOR_FORMS = set(GRAPH_FORMS), {"vector", "masked"}


@pytest.fixture(autouse=True)
def sound_services():
    """The thread pool and the call entry are cached, so they must be built before a fault is planted."""
    services()


def around(module, name):
    """Makes a fault of a function that gets the original and its arguments."""

    def fault(wrapper):
        original = getattr(module, name)
        return lambda patch: patch.setattr(module, name, lambda *arguments: wrapper(original, *arguments))

    return fault


def respelled(right, wrong):
    return around(arithmetic, "instruction")(lambda emit, text, *rest: emit(wrong if text == right else text, *rest))


def with_row(name, **fields):
    return lambda patch: patch.setitem(OPERATORS, name, dataclasses.replace(OPERATORS[name], **fields))


@around(arithmetic, "instruction")
def swapped_operands(emit, spelling, operands, *rest):
    return emit(spelling, operands[::-1] if spelling == "fsub" else operands, *rest)


@around(arithmetic, "instruction")
def shift_count_wraps(emit, spelling, operands, *rest):
    return emit(spelling, [operands[0], operands[1] & 63] if spelling == "shift shl" else operands, *rest)


@around(arithmetic, "instruction")
def wrong_for_one_pair(emit, spelling, operands, *rest):
    result = emit(spelling, operands, *rest)
    return (operands[0].equals(93) & operands[1].equals(-41)).select(0, result) if spelling == "xor" else result


@around(arithmetic, "instruction")
def wrong_for_one_value(emit, spelling, operands, *rest):
    result = emit(spelling, operands, *rest)
    return operands[0].equals(12345).select(0, result) if spelling == "not" else result


@around(arithmetic, "instruction")
def loses_sign_of_zero(emit, spelling, operands, *rest):
    if spelling != "fmul":
        return emit(spelling, operands, *rest)
    product = emit(spelling, operands, *rest)
    return product.binary("fadd", arithmetic.constant(product.function, 0, FLOAT64, lanes_of(product.type)))


@around(arithmetic, "cast")
def converts_through_double(cast, value, source, target, processor):
    if source is INT64 and target is FLOAT32:
        return cast(cast(value, source, FLOAT64, processor), FLOAT64, target, processor)
    return cast(value, source, target, processor)


@around(arithmetic, "cast")
def does_not_saturate(cast, value, source, target, processor):
    if source is FLOAT32 and target.name == "int32":
        return cast(value, source, INT64, processor).convert("trunc", vector("i32", lanes_of(value.type)))
    return cast(value, source, target, processor)


@around(arithmetic, "divide")
def division_traps(_, instruction, left, right):
    return left.binary(instruction, right)


@around(accesses, "store")
def dropped_tail(store, place, value, mask, *rest):
    if mask is None:
        store(place, value, mask, *rest)


@around(accesses, "store")
def store_ignores_mask(store, place, value, mask, *rest):
    store(place, value, None, *rest)


@around(accesses, "store")
def masked_store_writes_zeros(store, place, value, mask, *rest):
    store(place, value if mask is None else mask.select(value, 0), None, *rest)


@around(accesses, "load")
def load_ignores_mask(load, place, mask, *rest):
    return load(place, None, *rest)


def also_stored_at(step):
    @around(accesses, "store")
    def fault(store, place, value, mask, *rest):
        store(place._replace(pointer=place.pointer.offset(step * place.dtype.itemsize)), value, mask, *rest)
        store(place, value, mask, *rest)

    return fault


@around(accesses, "load")
def assumes_alignment(load, place, *rest):
    address = place.pointer.convert("ptrtoint", "i64")
    return load(place._replace(pointer=(address & -place.dtype.itemsize).offset(0)), *rest)


@around(accesses, "store")
def swapped_lanes(store, place, value, *rest):
    order = [*range(place.lanes - 2), place.lanes - 1, place.lanes - 2]
    store(place, arithmetic.shuffle([value], order) if place.lanes > 1 else value, *rest)


@around(compiler, "stages")
def never_vectorises(stages, program, *rest):
    body = tuple(changed(node, schedule="serial") if isinstance(node, Map) else node for node in program.body)
    return stages(changed(program, body=body), *rest)


@around(arithmetic, "instruction")
def compiler_raises(emit, spelling, *rest):
    assert spelling != "mul"
    return emit(spelling, *rest)


def _exp_a_little_high(x):
    return np.exp2(x.astype(np.float64) * 1.4426950408889634).astype(x.dtype) * np.float32(1 + 2**-22)


def exp_is_high(patch):
    """A scalar has a definition of its own."""
    with_row("exp", definition=_exp_a_little_high)(patch)
    patch.setattr("thalweg.transforms.lowering.decompose.exp_soon", _exp_a_little_high)


# Each is found in an operator on a dtype, as one of some kinds of failure, in exactly these forms.
FAULTS = {
    "swapped operands": (swapped_operands, "subtract float32", "value", EVERY_FORM),
    "ties away from zero": (respelled("@llvm.roundeven", "@llvm.round"), "rint float64", "value", EVERY_FORM),
    "signed for unsigned": (respelled("icmp ult", "icmp slt"), "less uint32", "value", EVERY_FORM),
    "logical for arithmetic shift": (respelled("shift ashr", "shift lshr"), "right_shift int64", "value", EVERY_FORM),
    "NaN equals NaN": (respelled("fcmp oeq", "fcmp ueq"), "equal float64", "value", EVERY_FORM),
    "maximum drops NaN": (with_row("maximum", llvm={"f": "@llvm.maxnum"}), "maximum float32", "value", EVERY_FORM),
    "lost sign of zero": (loses_sign_of_zero, "multiply float64", "value", EVERY_FORM),
    "shift count wraps": (shift_count_wraps, "left_shift uint64", "value", EVERY_FORM),
    "one pair of 65,536": (wrong_for_one_pair, "bitwise_xor int8", "value", EVERY_FORM),
    "one value of 65,536": (wrong_for_one_value, "invert uint16", "value", EVERY_FORM),
    "double rounding": (converts_through_double, "cast int64 float32", "value", EVERY_FORM),
    "no saturation": (does_not_saturate, "cast float32 int32", "value", EVERY_FORM),
    "a few ULP too many": (exp_is_high, "exp float32", "value", EVERY_FORM),
    "division traps": (division_traps, "floor_divide int32", "crash value", EVERY_FORM),
    "dropped tail": (dropped_tail, "add float32", "value", VECTOR_FORMS),
    "swapped lanes": (swapped_lanes, "add int32", "value", VECTOR_FORMS),
    "store ignores its mask": (store_ignores_mask, "add int16", "fence", VECTOR_FORMS),
    "store writes zeros under its mask": (masked_store_writes_zeros, "add int64", "fence", VECTOR_FORMS),
    "read past the end": (load_ignores_mask, "add float64", "crash", VECTOR_FORMS),
    "write past the end": (also_stored_at(1), "negative int8", "fence", EVERY_FORM),
    "write before the start": (also_stored_at(-1), "negative float32", "fence", EVERY_FORM),
    "assumed alignment": (assumes_alignment, "negative int32", "value", EVERY_FORM),
    "never vectorised": (never_vectorises, "add float32", "form", VECTOR_FORMS),
    "the compiler raises": (compiler_raises, "multiply int32", "error", EVERY_FORM),
}


def failures(signature, target):
    operator, dtype, *result = signature.split()
    sweeps = (Sweep([operator], [dtype], result, [target], [form], quick=True) for form in GRAPH_FORMS)
    return {outcome.case.form: outcome.failure for sweep in sweeps for outcome in sweep.run().failures}


@pytest.mark.parametrize(("plant", "signature", "kinds", "forms"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_the_backend_is_found(plant, signature, kinds, forms, monkeypatch):
    plant(monkeypatch)
    found = failures(signature, "cpu")
    assert set(found) == forms
    assert all(failure.kind in kinds.split() for failure in found.values()), found


@around(Interpreter, "store")
def interpreter_ignores_mask(store, self, memlet, value, mask=True):
    store(self, memlet, value)


def _sum_through_double(a, b):
    return np.where(np.abs(a.astype(float) + b) < 2**62, a.astype(float) + b, 0).astype(a.dtype)


@pytest.mark.parametrize(
    ("plant", "signature", "kind"),
    [
        (interpreter_ignores_mask, "add int8", "mask"),
        (with_row("add", reference=_sum_through_double), "add int64", "value"),
        (with_row("fma", reference=lambda a, b, c: a * b + c), "fma float64", "value"),
        (with_row("log1p", reference=lambda x: np.log(1 + x)), "log1p float64", "value"),
    ],
    ids=["ignored mask", "integers through a float", "fma rounds twice", "inaccurate function"],
)
def test_the_interpreter_is_not_its_own_judge(plant, signature, kind, monkeypatch):
    plant(monkeypatch)
    assert failures(signature, "interpreter")["masked"].kind == kind


@pytest.mark.parametrize("plant", [compiler_raises, respelled("mul", "add"), respelled("mul", "udiv")])
def test_only_the_culprit_of_a_shared_kernel_fails(plant, monkeypatch):
    plant(monkeypatch)
    results = Sweep(["add", "multiply", "subtract"], ["int32"], forms=["scalar"], quick=True, jobs=2).run()
    assert [str(outcome.case) for outcome in results.failures] == ["multiply(int32) on cpu, scalar"]
    assert len(results.outcomes) == 6


def test_a_failures_command_fails_in_the_same_way(monkeypatch, capsys):
    swapped_operands(monkeypatch)
    (failed,) = Sweep(["add", "subtract"], ["float32"], forms=["masked"], seed=7).run().failures
    assert main([*shlex.split(failed.failure.command.partition("thalweg")[2]), "--json"]) == 1
    written, shown = capsys.readouterr()
    assert json.loads(written)["cases"] == json.loads(json.dumps([failed.to_data()]))
    assert str(failed) in shown
    assert "1 of 1 FAILED" in shown
