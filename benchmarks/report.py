"""Lay results out. The programs that were kept back have tables and means of their own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from statistics import geometric_mean, median

from benchmarks.contenders import NUMPY, OURS, SYMBOLIC
from benchmarks.limits import Limits
from benchmarks.results import Comparison, Results
from benchmarks.tables import ABSENT, Table, describe, duration, ratio
from benchmarks.trial import Untimed

WORST_CASES = 8
MEBIBYTE = 1 << 20

Section = Table | str


def render(results: Results, markdown: bool = False) -> str:
    sections: list[Section] = [*_preamble(results)]
    for title, rows in groups_of(results).items():
        if markdown:
            sections.append(_short_table(title, rows, results.limits))
        else:
            sections += [_times_table(f"{title}: time per call", rows), _speed_table(title, rows, results.limits)]
        sections += [_means_table(title, rows), _peers_table(title, rows), *_extremes(rows)]
    if results.small_calls:
        sections.append(_times_table("Warm call on three small arrays", results.small_calls))
    if results.fixed_costs:
        costs = [{"cost": name, "time": describe(outcome)} for name, outcome in results.fixed_costs.items()]
        sections.append(Table("Fixed costs", costs))
    sections += _problems(results)
    write = Table.markdown if markdown else Table.text
    return "\n\n".join(write(section) if isinstance(section, Table) else section for section in sections)


def groups_of(results: Results) -> dict[str, list[Comparison]]:
    return grouped(results.programs, lambda row: "Programs never tuned for" if row.kept_back else "Programs")


def grouped(rows: list[Comparison], key: Callable[[Comparison], str]) -> dict[str, list[Comparison]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return geometric_mean(known) if known else None


def _preamble(results: Results) -> Iterator[str]:
    if results.peers_from:
        yield f"For tuning only: the peers' times and the limits are those of an earlier run, {results.peers_from}."
    yield ", ".join(f"{package} {version}" for package, version in results.versions.items())
    if limits := results.limits:
        peaks = " and ".join(f"{rate / 1e9:.0f} GFLOP/s in {name}" for name, rate in limits.flops_per_second.items())
        bandwidth = min(limits.bytes_per_second.values()) / 1e9
        processor = f"{limits.cores} cores, {limits.vector_bits}-bit vectors, {peaks}" if limits.cores else "a GPU"
        yield f"{processor}, {bandwidth:.0f} GB/s from memory"


def _times_table(title: str, rows: list[Comparison]) -> Table:
    cells = [
        {"program": row.program, "size": row.size} | {name: describe(each) for name, each in row.outcomes.items()}
        for row in rows
    ]
    return Table(title, cells, labels=2)


def _speed_table(title: str, rows: list[Comparison], limits: Limits | None) -> Table:
    def cells(row: Comparison) -> dict[str, str]:
        timed = row.timed()
        columns = {
            "program": row.program,
            "size": row.size,
            OURS: describe(row.outcomes[OURS]),
            "over NumPy": ratio(row.over_numpy()),
            "over fastest": ratio(row.over_fastest()),
            "fastest peer": row.fastest_peer() or ABSENT,
            "share of limit": _share(row, limits),
            "bound by": limits.bound(row.work).resource if limits else ABSENT,
            "compile": duration(timed[OURS].compile_seconds) if OURS in timed else ABSENT,
        }
        if SYMBOLIC in row.outcomes:
            columns["symbolic / fixed"] = ratio(row.speed(OURS, SYMBOLIC))
        peaks = {name: each.peak_bytes for name, each in timed.items() if each.peak_bytes is not None}
        return columns | {f"{name} MiB": f"{peak / MEBIBYTE:.0f}" for name, peak in peaks.items()}

    return Table(f"{title}: thalweg's speed", [cells(row) for row in rows], labels=2)


def _short_table(title: str, rows: list[Comparison], limits: Limits | None) -> Table:
    def cell(row: Comparison) -> str:
        speeds = f"{ratio(row.over_numpy())}, **{ratio(row.over_fastest())}** {row.fastest_peer() or ABSENT}"
        return f"{describe(row.outcomes[OURS])}, {speeds}, {_share(row, limits)}"

    programs = grouped(rows, lambda row: row.program)
    return Table(
        f"{title}: time, speed over NumPy, **speed over the fastest peer**, share of the limit",
        [{"program": f"`{name}`"} | {row.size: cell(row) for row in sizes} for name, sizes in programs.items()],
        labels=1 + len({row.size for row in rows}),
    )


def _share(row: Comparison, limits: Limits | None) -> str:
    ours = row.timed().get(OURS)
    return f"{limits.bound(row.work).seconds / ours.seconds:.0%}" if ours and limits else ABSENT


def _means_table(title: str, rows: list[Comparison]) -> Table:
    def cells(label: str, part: list[Comparison]) -> dict[str, str]:
        columns = {
            "group": label,
            "timed": f"{sum(OURS in row.timed() for row in part)} of {len(part)}",
            "over NumPy": ratio(mean(row.over_numpy() for row in part)),
            "over fastest": ratio(mean(row.over_fastest() for row in part)),
        }
        symbolic = mean(row.speed(OURS, SYMBOLIC) for row in part)
        return columns | ({"symbolic / fixed": ratio(symbolic)} if symbolic else {})

    parts = {"all": rows} | grouped(rows, lambda row: f"{row.size} size") | grouped(rows, lambda row: row.kind)
    return Table(f"{title}: geometric means", [cells(*part) for part in parts.items()])


def _peers_table(title: str, rows: list[Comparison]) -> Table:
    cells = [
        {
            "peer": peer,
            "cases": f"{sum(peer in row.timed() for row in rows)} of {len(rows)}",
            "fastest in": str(sum(row.fastest_peer() == peer for row in rows)),
            "over NumPy": ratio(mean(row.speed(peer, NUMPY) for row in rows)),
            "thalweg over it": ratio(mean(row.speed(OURS, peer) for row in rows)),
        }
        for peer in dict.fromkeys(peer for row in rows for peer in row.peers())
    ]
    fastest = {
        "peer": "the fastest of each",
        "over NumPy": ratio(mean(row.speed(row.fastest_peer(), NUMPY) for row in rows)),
        "thalweg over it": ratio(mean(row.over_fastest() for row in rows)),
    }
    return Table(f"{title}: each peer, where it ran", [*cells, fastest])


def _extremes(rows: list[Comparison]) -> Iterator[str]:
    def extremes(measure: Callable[[Comparison], float | None], write: Callable[[float], str], highest: bool) -> str:
        known = [(value, row.program, row.size) for row in rows if (value := measure(row)) is not None]
        worst = sorted(known, reverse=highest)[:WORST_CASES]
        return ", ".join(f"{program} ({size}) {write(value)}" for value, program, size in worst)

    def extra_memory(row: Comparison) -> float | None:
        ours, numpy = (getattr(row.outcomes.get(name), "peak_bytes", None) for name in (OURS, NUMPY))
        return None if ours is None or numpy is None else (ours - numpy) / MEBIBYTE

    lists = {
        "Slowest beside the fastest peer": extremes(Comparison.over_fastest, ratio, highest=False),
        "Slowest with symbolic sizes": extremes(lambda row: row.speed(OURS, SYMBOLIC), ratio, highest=True),
        "Most memory beyond NumPy's": extremes(extra_memory, "{:+.0f} MiB".format, highest=True),
    }
    yield from (f"{label}: {cases}." for label, cases in lists.items() if cases)
    # Only a process's first compile pays for importing the compiler, so a program counts by its slowest size.
    compiles = {
        name: max(row.timed()[OURS].compile_seconds for row in sizes)
        for name, sizes in grouped([row for row in rows if OURS in row.timed()], lambda row: row.program).items()
    }
    if compiles:
        worst = max(compiles, key=compiles.__getitem__)
        middle = duration(median(compiles.values()))
        yield f"First call, without the run: median {middle}, worst {duration(compiles[worst])} ({worst})."


def _problems(results: Results) -> list[str]:
    notes = [
        f"{name} skipped: {outcome.reason}"
        if outcome.status == "skipped"
        else f"{name} {outcome.status} on {row.program} ({row.size}): {outcome.reason}"
        for row in results.programs + results.small_calls
        for name, outcome in row.outcomes.items()
        if isinstance(outcome, Untimed)
    ]
    notes += [f"{name}: {each.reason}" for name, each in results.fixed_costs.items() if isinstance(each, Untimed)]
    return list(dict.fromkeys(notes))
