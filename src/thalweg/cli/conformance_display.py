"""The progress bar and the table of `thalweg conformance`."""

import collections
import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TextIO

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from thalweg.target import host
from thalweg.testing.conformance import Outcome, Results

_MOST_FAILURES_SHOWN = 20
_SECONDS_BETWEEN_FRAMES = 0.1


@contextlib.contextmanager
def showing_progress(total: int) -> Iterator[Callable[[Outcome], None]]:
    """The bar goes to standard error. Where that is not a terminal, it is drawn once, at the end."""
    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}"),
    )
    failed, drawn = 0, 0.0
    # A thread that redraws might hold a lock as a worker is forked.
    with progress.Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task("", total=total)

        def watch(outcome: Outcome) -> None:
            nonlocal failed, drawn
            failed += outcome.failure is not None
            bar.update(task, advance=1, description=f"[red]{failed:,} failed" if failed else "")
            if (now := time.monotonic()) - drawn > _SECONDS_BETWEEN_FRAMES:
                bar.refresh()
                drawn = now

        yield watch


def _verdict(outcomes: Sequence[Outcome]) -> Text:
    if failed := sum(outcome.failure is not None for outcome in outcomes):
        return Text(f"{failed} of {len(outcomes)} FAILED", "bold red")
    errors = [outcome.worst_ulp for outcome in outcomes if outcome.worst_ulp is not None]
    return Text.assemble(
        (f"{len(outcomes)} ok" if outcomes else "-", "green"), f", {max(errors):.2f} ULP" if errors else ""
    )


def _table(results: Results) -> Table:
    cells = collections.defaultdict(list)
    for outcome in results.outcomes:
        cells[outcome.case.signature.operator, outcome.case.target].append(outcome)
    operators, targets = (list(dict.fromkeys(key[axis] for key in cells)) for axis in range(2))
    table = Table("operator", *targets, box=box.SIMPLE_HEAD, show_edge=False)
    for operator in operators:
        table.add_row(operator, *(_verdict(cells[operator, target]) for target in targets))
    return table


def _one_of_each_first(failures: Sequence[Outcome]) -> list[Outcome]:
    """So that one broken operator does not crowd out the rest."""
    seen, ranks = collections.Counter[str](), []
    for outcome in failures:
        ranks.append(seen[outcome.case.signature.operator])
        seen[outcome.case.signature.operator] += 1
    return [failures[at] for at in sorted(range(len(failures)), key=ranks.__getitem__)]


def show_results(results: Results, file: TextIO) -> None:
    console = Console(file=file, highlight=False, markup=False)
    settings, failures = results.settings, _one_of_each_first(results.failures)
    console.print(f"{'Quick' if settings.quick else 'Full'} sweep on {host().name}, seed {settings.seed}\n")
    console.print(_table(results))
    for outcome in failures[:_MOST_FAILURES_SHOWN]:
        console.print(Text.assemble(("\nFAILED ", "bold red"), str(outcome)), soft_wrap=True)
    if len(failures) > _MOST_FAILURES_SHOWN:
        console.print(f"\nand {len(failures) - _MOST_FAILURES_SHOWN:,} more failures, which --json lists")
    console.print(f"\n{results.summary}", style="green" if results.ok else "bold red", soft_wrap=True)
