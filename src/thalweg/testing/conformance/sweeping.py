"""Plan a sweep as batches of cases, run them apart from this process, and find the culprit when one fails."""

import collections
import contextlib
import functools
import itertools
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from thalweg.api.tensors.tensor import zeros
from thalweg.errors import DeviceError
from thalweg.ir.dtypes import DTYPES
from thalweg.runtime.system.settings import cache_limit, default_thread_count
from thalweg.target import host
from thalweg.testing.conformance.cases import (
    FORMS,
    GRAPH_FORMS,
    Case,
    Form,
    SelectionError,
    Signature,
    matching,
    select,
    thinned,
)
from thalweg.testing.conformance.outcomes import Failure, Outcome, Results, command_for
from thalweg.testing.conformance.public_forms import public_call
from thalweg.testing.conformance.settings import Settings
from thalweg.testing.conformance.targets import DEVICE_TARGETS, TARGETS, Target
from thalweg.testing.conformance.trials import Trial
from thalweg.testing.conformance.workers import Death, in_workers

_SECONDS_TO_OPEN = 60


class Batch(NamedTuple):
    """Signatures that share a kernel, and the ways in which to run it, which share the references."""

    signatures: tuple[Signature, ...]
    ways: tuple[tuple[str, Form], ...]

    @property
    def cases(self) -> list[Case]:
        return [Case(signature, *way) for way in self.ways for signature in self.signatures]


def _kinship(signature: Signature) -> tuple[str, str, int]:
    """The widest type in a kernel sets its number of lanes, so a batch has one widest type."""
    widest = max(DTYPES[name].itemsize for name in (signature.dtype, signature.result))
    return signature.dtype, " ".join(dtype.name for dtype in signature.operands), widest


def _batches(
    signatures: Sequence[Signature], targets: Iterable[Target], forms: Sequence[str], settings: Settings
) -> Iterator[Batch]:
    """A quick sweep runs each batch in one form on each target, and takes the forms in turn."""
    turns = itertools.count(settings.seed)
    offered = {target.name: [form for form in target.forms if form in forms] for target in targets}
    # The forms that users call have only the signatures that users can reach, and so batches of their own.
    for is_public in (False, True):
        own = {name: [f for f in choices if (f not in GRAPH_FORMS) == is_public] for name, choices in offered.items()}
        if not any(own.values()):
            continue
        reached = (signature for signature in signatures if not is_public or public_call(signature))
        for _, group in itertools.groupby(sorted(reached, key=_kinship), _kinship):
            while members := tuple(itertools.islice(group, settings.batch)):
                turn = next(turns)
                ways = (
                    (name, form)
                    for name, choices in own.items()
                    for at, form in enumerate(choices)
                    if not settings.quick or at == turn % len(choices)
                )
                yield Batch(members, tuple(ways))


def _run(targets: Mapping[str, Target], settings: Settings, batch: Batch) -> list[Outcome]:
    trial = Trial(batch.signatures, settings)
    return [outcome for name, form in batch.ways for outcome in trial.run(targets[name], form)]


class _Inquiry:
    """Cases that failed in one kernel are each run again alone, to find whose fault it was."""

    def __init__(self, company: Sequence[Signature], failed: Sequence[Outcome]) -> None:
        self.company, self.failed, self.alone = company, failed, dict[Case, Outcome]()

    def verdicts(self, settings: Settings) -> Iterator[Outcome]:
        has_culprit = any(outcome.failure for outcome in self.alone.values())
        for together in self.failed:
            alone = self.alone[together.case]
            # A crash fails the whole kernel, but a wrong element is one signature's own.
            is_own = together.failure and together.failure.kind in ("value", "mask")
            if alone.failure or (has_culprit and not is_own):
                yield _with_command(alone, [alone.case.signature], settings)
            else:
                yield _with_command(together, self.company, settings)


def _with_command(outcome: Outcome, company: Sequence[Signature], settings: Settings) -> Outcome:
    if not (failure := outcome.failure):
        return outcome
    note = [f"It passes alone, and fails in one kernel of {', '.join(map(str, company))}."] * (len(company) > 1)
    command = command_for(company, outcome.case, settings)
    return outcome._replace(failure=failure._replace(details=(*failure.details, *note), command=command))


def _outcomes(
    batches: Iterable[Batch], targets: Mapping[str, Target], settings: Settings
) -> Generator[Outcome, None, None]:
    queue, inquiries = collections.deque(batches), dict[Case, _Inquiry]()
    work = functools.partial(_run, targets, settings)
    with contextlib.closing(in_workers(work, queue, settings.jobs, settings.timeout)) as answers:
        for batch, answer in answers:
            if isinstance(answer, Death):
                if len(batch.ways) > 1:
                    queue.extendleft(batch._replace(ways=(way,)) for way in batch.ways)
                    continue
                answer = [Outcome(case, Failure("crash", answer.cause)) for case in batch.cases]
            if inquiry := inquiries.pop(answer[0].case, None):
                inquiry.alone[answer[0].case] = answer[0]
                yield from inquiry.verdicts(settings) if len(inquiry.alone) == len(inquiry.failed) else ()
            elif len(batch.signatures) == 1:
                yield from (_with_command(outcome, batch.signatures, settings) for outcome in answer)
            else:
                yield from (outcome for outcome in answer if not outcome.failure)
                for way in batch.ways:
                    failed = [outcome for outcome in answer if outcome.failure and outcome.case[1:] == way]
                    inquiries |= dict.fromkeys((each.case for each in failed), _Inquiry(batch.signatures, failed))
                    queue.extendleft(Batch((each.case.signature,), (way,)) for each in failed)


def _why_unusable(device: str) -> str:
    try:
        zeros(1, device=device).download()
    except DeviceError as error:
        return str(error)
    return ""


def _targets_named(given: Iterable[str | Target]) -> dict[str, Target]:
    listed = [given] if isinstance(given, str | Target) else list(given)
    own = [target for target in listed if isinstance(target, Target)]
    patterns = [target for target in listed if not isinstance(target, Target)]
    known = TARGETS | DEVICE_TARGETS
    names = matching(patterns, list(known), "target") if patterns else [] if own else TARGETS
    for name in filter(DEVICE_TARGETS.__contains__, names):
        ((_, reason),) = in_workers(_why_unusable, collections.deque([name]), 1, _SECONDS_TO_OPEN)
        if reason:
            raise SelectionError(f"the target {name} cannot be used: {getattr(reason, 'cause', reason)}")
    return {target.name: target for target in (*(known[name] for name in names), *own)}


class Sweep:
    """The cases that fit every filter. A filter is a list of names or shell-style patterns, and if empty takes all.

    `dtypes` are those of the operands, and `results` those of the result. A target may also be a `Target` of your
    own. The other keywords are the fields of `Settings`.
    """

    def __init__(
        self,
        operators: Iterable[str] = (),
        dtypes: Iterable[str] = (),
        results: Iterable[str] = (),
        targets: Iterable[str | Target] = (),
        forms: Iterable[str] = (),
        **settings: Any,
    ) -> None:
        # A bad variable in the environment is one error here, and not one in each case.
        host(), default_thread_count(), cache_limit()
        self.settings, self._targets = Settings(**settings), _targets_named(targets)
        signatures, chosen = select(operators, dtypes, results), matching(forms, FORMS, "form")
        if self.settings.quick:
            signatures, chosen = thinned(signatures, self.settings.seed), chosen if forms else list(GRAPH_FORMS)
        self._batches = [b for b in _batches(signatures, self._targets.values(), chosen, self.settings) if b.ways]
        planned = {case for batch in self._batches for case in batch.cases}
        every = itertools.starmap(Case, itertools.product(signatures, self._targets, FORMS))
        self.cases = [case for case in every if case in planned]
        self._found, self._start = dict[Case, Outcome](), time.monotonic()
        if not self.cases:
            raise SelectionError(f"no chosen target has the form {' or '.join(chosen)}")

    def run(self, watch: Callable[[Outcome], object] | None = None, fail_fast: bool = False) -> Results:
        """`watch` is shown each outcome as it comes."""
        self._found, self._start = {}, time.monotonic()
        with contextlib.closing(_outcomes(self._batches, self._targets, self.settings)) as outcomes:
            for outcome in outcomes:
                self._found[outcome.case] = outcome
                if watch:
                    watch(outcome)
                if fail_fast and outcome.failure:
                    break
        return self.so_far()

    def so_far(self) -> Results:
        """What the latest run has found, also if it was interrupted."""
        ordered = [self._found[case] for case in self.cases if case in self._found]
        return Results(ordered, len(self.cases), self.settings, time.monotonic() - self._start)
