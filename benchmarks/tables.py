"""Write figures and tables, as plain text or as Markdown."""

from dataclasses import dataclass

from benchmarks.trial import Outcome, Untimed

ABSENT = "-"


@dataclass(frozen=True)
class Table:
    """Each row maps headings to cells. The first `labels` columns are words, and the rest figures."""

    title: str
    rows: list[dict[str, str]]
    labels: int = 1

    def text(self) -> str:
        grid = self._grid()
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        grid.insert(1, ["-" * width for width in widths])
        formats = [f"{'<' if column < self.labels else '>'}{width}" for column, width in enumerate(widths)]
        return "\n".join([self.title, *("  ".join(map(format, line, formats)).rstrip() for line in grid)])

    def markdown(self) -> str:
        headings, *lines = self._grid()
        rule = ["---" if column < self.labels else "--:" for column in range(len(headings))]
        return "\n".join([f"### {self.title}", "", *(f"| {' | '.join(line)} |" for line in [headings, rule, *lines])])

    def _grid(self) -> list[list[str]]:
        headings = list(dict.fromkeys(heading for row in self.rows for heading in row))
        return [headings, *([row.get(heading, ABSENT) for heading in headings] for row in self.rows)]


def describe(outcome: Outcome) -> str:
    return outcome.status if isinstance(outcome, Untimed) else duration(outcome.seconds)


def duration(seconds: float) -> str:
    rounded = float(f"{seconds:.3g}")
    for unit, scale in (("s", 1.0), ("ms", 1e-3), ("us", 1e-6)):
        if abs(rounded) >= scale:
            return f"{rounded / scale:.3g} {unit}"
    return f"{rounded / 1e-9:.3g} ns"


def ratio(value: float | None) -> str:
    return ABSENT if value is None else f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f}x"
