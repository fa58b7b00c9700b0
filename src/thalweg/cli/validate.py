"""Check that saved graphs are well formed."""

import argparse
import sys

from thalweg.api.graphs.graph import Graph
from thalweg.errors import InvalidGraphError


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("graphs", nargs="+", metavar="graph")


def run(options: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    status = 0
    for path in options.graphs:
        try:
            print(f"{path}: valid, with {len(Graph.load(path).nodes()):,} nodes")
        except (InvalidGraphError, OSError) as error:
            print(error, file=sys.stderr)
            status = 1
    return status
