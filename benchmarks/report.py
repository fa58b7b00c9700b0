"""Lay results out as plain-text tables."""

from benchmarks.contenders import CONTENDERS
from benchmarks.limits import Limits
from benchmarks.overheads import ImportTimes
from benchmarks.results import Comparison, Results
from benchmarks.trial import Outcome, Timed, Untimed


def render(results: Results) -> str:
    sections = [", ".join(f"{package} {version}" for package, version in results.versions.items())]
    if results.limits:
        sections += [
            _speed_table("Time per call", results.programs),
            _roofline_table(results.programs, results.limits),
            _first_call_table(results.programs),
        ]
    if results.small_calls:
        sections.append(_speed_table("Warm call on three small arrays", results.small_calls))
    match results.imports:
        case ImportTimes(numpy, thalweg):
            sections.append(f"import thalweg: {_duration(thalweg - numpy)} more than NumPy's {_duration(numpy)}")
        case Untimed(status, reason):
            sections.append(f"import thalweg: {status}: {reason}")
    sections.append(_notes(results.programs + results.small_calls))
    return "\n\n".join(filter(None, sections))


def describe(outcome: Outcome) -> str:
    if isinstance(outcome, Untimed):
        return outcome.status
    return _duration(outcome.seconds) + ("" if outcome.source == "same" else f" ({outcome.source})")


def _speed_table(title: str, rows: list[Comparison]) -> str:
    def cells(row: Comparison) -> dict[str, str]:
        timed, peer = row.timed(), row.fastest_peer()
        speedup = f"{timed[peer].seconds / timed['thalweg'].seconds:.2f}x" if peer and "thalweg" in timed else "-"
        times = {name: describe(outcome) for name, outcome in row.outcomes.items()}
        return times | {"fastest peer": peer or "-", "speed-up": speedup}

    return _table(f"{title} (all run the same source, unless marked)", rows, [cells(row) for row in rows])


def _roofline_table(rows: list[Comparison], limits: Limits) -> str:
    def cells(row: Comparison) -> dict[str, str]:
        bound = limits.bound(row.work)
        shares = {name: f"{bound.seconds / outcome.seconds:.0%}" for name, outcome in row.timed().items()}
        return {
            "working set": f"{row.work.working_set / 1e6:.3g} MB",
            "bandwidth": f"{limits.bytes_per_second[row.work.working_set] / 1e9:.0f} GB/s",
            "bound by": bound.resource,
            "least time": _duration(bound.seconds),
            "thalweg": shares.get("thalweg", "-"),
            "fastest peer": shares.get(row.fastest_peer(), "-"),
        }

    peaks = ", ".join(f"{rate / 1e9:.0f} GFLOP/s in {name}" for name, rate in limits.flops_per_second.items())
    title = f"Share of the limit ({limits.cores} cores, {limits.vector_bits}-bit vectors; FMA peak {peaks})"
    return _table(title, rows, [cells(row) for row in rows])


def _first_call_table(rows: list[Comparison]) -> str:
    def cells(row: Comparison) -> dict[str, str]:
        columns = {}
        for name, outcome in row.outcomes.items():
            timed = isinstance(outcome, Timed)
            if CONTENDERS[name].compiles:
                columns[name] = _duration(outcome.first_call) if timed else "-"
            if name == "thalweg":
                columns["thalweg, disk hit"] = _duration(outcome.cached_first_call) if timed else "-"
        return columns

    return _table("First call in a new process (includes one run)", rows, [cells(row) for row in rows])


def _notes(rows: list[Comparison]) -> str:
    rewrites, problems = [], []
    for row in rows:
        for name, outcome in row.outcomes.items():
            match outcome:
                case Timed(source=source, why_rewritten=str(reason)):
                    rewrites.append(f"{row.program} ({source}): {reason}")
                case Untimed("skipped", reason):
                    problems.append(f"{name} skipped: {reason}")
                case Untimed(status, reason):
                    problems.append(f"{name} {status} on {row.program} ({row.size}): {reason}")
    return "\n".join(dict.fromkeys(rewrites + problems))


def _table(title: str, rows: list[Comparison], cells: list[dict[str, str]]) -> str:
    grid = [["program", "size", *cells[0]]]
    grid += [[row.program, row.size, *columns.values()] for row, columns in zip(rows, cells, strict=True)]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    grid.insert(1, ["-" * width for width in widths])
    formats = [f"{'<' if column < 2 else '>'}{width}" for column, width in enumerate(widths)]
    return "\n".join([title, *("  ".join(map(format, line, formats)) for line in grid)])


def _duration(seconds: float) -> str:
    rounded = float(f"{seconds:.3g}")
    for unit, scale in (("s", 1.0), ("ms", 1e-3), ("us", 1e-6)):
        if abs(rounded) >= scale:
            return f"{rounded / scale:.3g} {unit}"
    return f"{rounded / 1e-9:.3g} ns"
