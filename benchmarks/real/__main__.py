"""Check and time functions of public packages under `tw.jit`. Exits with status 1 if one is wrong or fails."""

import argparse
import json
import sys
from dataclasses import asdict
from functools import partial
from statistics import geometric_mean

from benchmarks.isolation import ProcessFailedError, run_isolated
from benchmarks.real.functions import FUNCTIONS, RealFunction
from benchmarks.real.measure import ROUNDS, Right, measure
from benchmarks.real.options import parse_choice
from benchmarks.tables import Table, duration, ratio
from benchmarks.trial import Untimed

Outcomes = dict[str, Right | Untimed]


def main(words: list[str] | None = None) -> int:
    options = parse_options(words)
    outcomes: Outcomes = {}
    for real in options.functions:
        outcome = outcomes[real.name] = _outcome(real, options)
        print(*_cells(real.name, outcome).values(), getattr(outcome, "reason", ""), sep="  ", file=sys.stderr)
        if options.json:
            rows = [{"function": name} | asdict(each) for name, each in outcomes.items()]
            options.json.write_text(json.dumps(rows, indent=1) + "\n")
    print(render(outcomes))
    return 0 if all(isinstance(each, Right) for each in outcomes.values()) else 1


def parse_options(words: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real", description=__doc__)
    parser.add_argument(
        "--wrapper", default="thalweg:jit", help="benchmarks.real.measure:identity shows the noise of the method"
    )
    return parse_choice(parser, words, FUNCTIONS, "bench-real", timeout=60)


def render(outcomes: Outcomes) -> str:
    lines = [Table("Functions of public packages", [_cells(*row) for row in outcomes.items()], labels=2).text(), ""]
    right = {name: each for name, each in outcomes.items() if isinstance(each, Right)}
    lines += [f"{name} {each.status}: {each.reason}" for name, each in outcomes.items() if name not in right]
    lines.append(f"{len(right)} of {len(outcomes)} are right.")
    if speeds := {name: each.speed for name, each in right.items() if each.speed}:
        slowest, mean = min(speeds, key=speeds.__getitem__), geometric_mean(speeds.values())
        lines.append(
            f"Their speed over plain: geometric mean {ratio(mean)}, least {ratio(speeds[slowest])} ({slowest})."
        )
    return "\n".join(lines)


def _outcome(real: RealFunction, options: argparse.Namespace) -> Right | Untimed:
    try:
        return run_isolated(partial(measure, real, options.wrapper, 0 if options.check else ROUNDS), options.timeout)
    except ProcessFailedError as error:
        return Untimed("failed", str(error))


def _cells(name: str, outcome: Right | Untimed) -> dict[str, str]:
    cells = {"function": name, "answer": outcome.status}
    if isinstance(outcome, Right):
        cells["first call"] = duration(outcome.first_call)
        if outcome.speed:
            cells |= {"plain": duration(outcome.plain), "jit": duration(outcome.wrapped), "speed": ratio(outcome.speed)}
    return cells


if __name__ == "__main__":
    sys.exit(main())
