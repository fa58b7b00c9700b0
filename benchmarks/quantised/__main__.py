"""Race products with packed weights: `python -m benchmarks.quantised [ELEMENT ...]`.

Each contender runs in its own process, and goes round enough sets of weights to leave the cache.
"""

import argparse
import functools

from benchmarks.isolation import ProcessFailedError, run_isolated
from benchmarks.quantised.contenders import CONTENDERS
from benchmarks.quantised.measure import ELEMENT_BYTES, against_memory, measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("elements", nargs="*", metavar="ELEMENT", help=", ".join(ELEMENT_BYTES))
    parser.add_argument("--rows", nargs="+", type=int, default=[1, 32, 256])
    parser.add_argument("--shape", nargs=2, type=int, default=[4096, 4096], metavar=("OUTPUTS", "INPUTS"))
    options = parser.parse_args()
    for element in options.elements or ELEMENT_BYTES:
        ours, limit = run_isolated(functools.partial(against_memory, element, options.shape), None)
        print(
            f"One row of {element} reads {ours / 1e9:.1f} GB/s: {ours / limit:.0%} of the measured {limit / 1e9:.1f}."
        )
    print()
    heads = ("Weights", "Contender", *(f"{rows} x, ms" for rows in options.rows), "GB/s at first", "Error")
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for element in options.elements or ELEMENT_BYTES:
        for name in (name for name, (_, elements) in CONTENDERS.items() if element in elements):
            try:
                found = run_isolated(functools.partial(measure, name, element, options.shape, options.rows), None)
            except ProcessFailedError as error:
                print(f"| {element} | {name} | {error} |")
                continue
            times = " | ".join(f"{seconds * 1e3:.3f}" for seconds in found.seconds)
            print(f"| {element} | {name} | {times} | {found.nbytes / found.seconds[0] / 1e9:.1f} | {found.error:.3f} |")


main()
