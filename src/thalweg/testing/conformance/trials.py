"""Run one kernel on its calls, and judge what it left in memory."""

import functools
import itertools
import traceback
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thalweg.ir.dtypes import DTYPES, kind_of
from thalweg.testing.conformance.calls import Call, calls_for
from thalweg.testing.conformance.cases import Case, Form, Signature
from thalweg.testing.conformance.forms import WrongFormError
from thalweg.testing.conformance.inputs import Values, bits_of, samples
from thalweg.testing.conformance.memory import Arena, as_inputs
from thalweg.testing.conformance.outcomes import Failure, Outcome
from thalweg.testing.conformance.references import reference_for
from thalweg.testing.conformance.settings import Settings
from thalweg.testing.conformance.targets import Kernel, Target
from thalweg.testing.elements.report import Mismatch

_MOST_EXAMPLES = 3
_FRAMES_SHOWN = 3

_samples = functools.lru_cache(maxsize=2)(samples)


def _spelled(value: Values) -> str:
    """An array of one element, exactly."""
    if kind_of(value.dtype) not in "fc":
        return str(value.view(np.uint8)[0] if value.dtype == bool else value[0])
    return f"{value[0]!s} [{' '.join(f'{bits:#0{2 + 2 * bits.itemsize}x}' for bits in bits_of(value))}]"


class _Output(NamedTuple):
    """One signature's elements before and after the calls, and what was written where it must not be."""

    poison: Values
    actual: Values
    breaches: list[str]


class _Lanes:
    """The elements of all the calls, end to end, so that they are compared at once."""

    def __init__(self, calls: Sequence[Call]) -> None:
        self.calls = calls
        self.positions = np.concatenate([call.positions for call in calls])
        self.mask = np.concatenate([call.mask for call in calls])
        self.on = np.flatnonzero(self.mask)

    def place(self, lane: int) -> str:
        for call in self.calls:
            if lane < len(call.positions):
                break
            lane -= len(call.positions)
        return f"index {lane} of {call}"


class Trial:
    """The samples and the references of signatures that have the same operands, for any target and form."""

    def __init__(self, signatures: Sequence[Signature], settings: Settings) -> None:
        self.signatures, self.settings, effort = signatures, settings, settings.effort
        self.samples = _samples(signatures[0].operands, settings.seed, effort.random, effort.bulk)
        self.reference = functools.cache(lambda signature: reference_for(signature, self.samples, effort.precise))

    def run(self, target: Target, form: Form) -> list[Outcome]:
        cases = [Case(signature, target.name, form) for signature in self.signatures]
        try:
            return self._run(target, form, cases)
        except WrongFormError as error:
            failure = Failure("form", str(error))
        except Exception as error:
            # The compiler, the kernel or a row's reference may fail in any way, and the other cases still count.
            frames = "".join(traceback.format_tb(error.__traceback__, limit=-_FRAMES_SHOWN))
            failure = Failure("error", f"{type(error).__name__}: {error}", tuple(frames.splitlines()))
        return [Outcome(case, failure) for case in cases]

    def _run(self, target: Target, form: Form, cases: Sequence[Case]) -> list[Outcome]:
        kernel = target.prepare(self.signatures, form)
        calls = list(calls_for(kernel, form, self.samples, self.settings))
        lanes, outcomes = _Lanes(calls), []
        for at, (case, output) in enumerate(zip(cases, self._call(kernel, calls), strict=True)):
            if output.breaches:
                outcome = Outcome(
                    case, self._first_breach(kernel, calls, at) or Failure("fence", "; ".join(output.breaches))
                )
            else:
                outcome = self._judge(case, lanes, output)
            outcomes.append(outcome._replace(calls=len(calls), widths=tuple(sorted(kernel.widths or ()))))
        return outcomes

    def _call(self, kernel: Kernel, calls: Sequence[Call]) -> list[_Output]:
        given = [[operand[call.positions] for call in calls] for operand in self.samples.operands]
        given.append([call.mask for call in calls])
        inputs = [as_inputs(values, calls) for values in given]
        arenas = [Arena(DTYPES[signature.result], calls) for signature in self.signatures]
        poisons = [arena.elements() for arena in arenas]
        kernel.run(list(zip(*inputs, *(arena.arrays for arena in arenas), strict=True)))
        pairs = zip(itertools.chain(*given), itertools.chain(*inputs), strict=True)
        changed = ["an input was changed"] * any(old.tobytes() != new.tobytes() for old, new in pairs)
        return [
            _Output(poison, arena.elements(), [*changed, *arena.stray_writes()])
            for poison, arena in zip(poisons, arenas, strict=True)
        ]

    def _first_breach(self, kernel: Kernel, calls: Sequence[Call], at: int) -> Failure | None:
        """Calls share their guard bytes, so each is made again by itself."""
        for call in calls:
            if breaches := self._call(kernel, [call])[at].breaches:
                return Failure("fence", "; ".join(breaches), (f"at {call}",))
        return None

    def _judge(self, case: Case, lanes: _Lanes, output: _Output) -> Outcome:
        before, after = (bits_of(side[~lanes.mask, None]) for side in (output.poison, output.actual))
        if len(stray := np.flatnonzero(~lanes.mask)[(before != after).any(axis=1)]):
            message = f"{len(stray):,} lanes that the mask turns off were written"
            return Outcome(case, Failure("mask", message, (f"the first is at {lanes.place(stray[0])}",)))
        reference = self.reference(case.signature)
        judged = lanes.on if reference.known is None else lanes.on[reference.known[lanes.positions[lanes.on]]]
        report = reference.judge(output.actual[judged], lanes.positions[judged])
        outcome = Outcome(case, results=len(judged), references=reference.sources)
        if report:
            return outcome._replace(worst_ulp=None if report.max_ulp is None else round(float(report.max_ulp), 4))
        examples: dict[int, str] = {}
        for mismatch in report.worst:
            lane = judged[mismatch.index[0]]
            examples.setdefault(lanes.positions[lane], self._example(case.signature, lanes, output, lane, mismatch))
        details = tuple(examples.values())[:_MOST_EXAMPLES]
        return outcome._replace(failure=Failure("value", "; ".join(report.problems), details))

    def _example(self, signature: Signature, lanes: _Lanes, output: _Output, lane: int, mismatch: Mismatch) -> str:
        reference, sample, actual = self.reference(signature), lanes.positions[[lane]], output.actual[[lane]]
        operands = ", ".join(_spelled(operand[sample]) for operand in self.samples.operands)
        got = (
            "nothing (the poison is still there)"
            if actual.tobytes() == output.poison[[lane]].tobytes()
            else _spelled(actual)
        )
        expected = reference.values[sample]
        wanted = _spelled(expected) if expected.dtype == actual.dtype else str(expected[0])
        error = f" ({mismatch.ulp:.3g} ULP)" if "ulp" in (reference.limits or ()) else ""
        return f"{signature.operator}({operands}) gave {got}, not {wanted}{error}, at {lanes.place(lane)}"
