"""Run tasks in forked processes, so that a kernel which crashes or hangs costs one task and not the sweep."""

import collections
import contextlib
import faulthandler
import multiprocessing
import resource
import signal
import time
from collections.abc import Callable, Generator
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeVar

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")


class Death(NamedTuple):
    """What comes back in place of an answer."""

    cause: str


def _serve(work: Callable[[Any], Any], connection: Connection, other_end: Connection) -> None:
    # With its copy of the other end closed, a worker sees when the parent is gone.
    other_end.close()
    # The parent answers Ctrl-C and reports a crash.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.disable()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            connection.send(work(connection.recv()))


class _Worker:
    def __init__(self, work: Callable[[Any], Any]) -> None:
        # A fork inherits the work, so a target need not pickle, and is tested as this process has it.
        context = multiprocessing.get_context("fork")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(work, theirs, self.connection))
        self.process.start()
        theirs.close()

    def answer(self) -> Any:
        try:
            return self.connection.recv()
        except (EOFError, ConnectionError):
            self.process.join()
            code = self.process.exitcode or 0
            how = f"was ended by {signal.Signals(-code).name}" if code < 0 else f"exited with status {code}"
            return Death(f"the process {how}")

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


def in_workers(
    work: Callable[[_Task], _Answer], tasks: collections.deque[_Task], jobs: int, time_limit: float
) -> Generator[tuple[_Task, _Answer | Death], None, None]:
    """Each task with its answer, as they finish. The caller may add tasks meanwhile."""
    idle: list[_Worker] = []
    busy: dict[_Worker, tuple[_Task, float]] = {}
    try:
        while tasks or busy:
            while tasks and len(busy) < jobs:
                worker, task = idle.pop() if idle else _Worker(work), tasks.popleft()
                busy[worker] = task, time.monotonic() + time_limit
                worker.connection.send(task)
            patience = min(deadline for _, deadline in busy.values()) - time.monotonic()
            ready = wait([worker.connection for worker in busy], min(max(patience, 0), 60))
            for worker, (task, deadline) in list(busy.items()):
                if worker.connection in ready:
                    answer = worker.answer()
                elif time.monotonic() > deadline and not worker.connection.poll():
                    answer = Death(f"there was no answer in {time_limit:g} s")
                else:
                    continue
                del busy[worker]
                if isinstance(answer, Death):
                    worker.end()
                else:
                    idle.append(worker)
                yield task, answer
    finally:
        for worker in (*idle, *busy):
            worker.end()
