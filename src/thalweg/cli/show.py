"""Print a saved graph, or draw it."""

import argparse

from thalweg.api.graphs.graph import Graph


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("graph", help="a file of JSON that `Graph.save` wrote")
    parser.add_argument("-o", "--output", metavar="FILE", help="draw it as .html, .svg or .dot")
    parser.add_argument("--scheduled", action="store_true", help="as it is after scheduling for this processor")


def run(options: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    graph = Graph.load(options.graph)
    if options.output:
        graph.save(options.output, scheduled=options.scheduled)
    else:
        print(Graph(graph._scheduled()) if options.scheduled else graph)
    return 0
