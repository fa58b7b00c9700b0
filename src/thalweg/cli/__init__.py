"""The `thalweg` command. A subcommand is a module with `declare(parser)` and `run(options, parser)`."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence

from thalweg.cli import cache, conformance, info, run, show, validate
from thalweg.errors import UnsupportedError
from thalweg.version import VERSION

_SUBCOMMANDS = {
    module.__name__.rpartition(".")[2]: module for module in (info, cache, show, validate, run, conformance)
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="thalweg", description="Tools of the thalweg compiler.")
    parser.add_argument("--version", action="version", version=f"thalweg {VERSION}")
    subparsers = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND", required=True)
    for name, module in _SUBCOMMANDS.items():
        module.declare(subparsers.add_parser(name, help=module.__doc__, description=module.__doc__))
    options = parser.parse_args(arguments)
    try:
        status: int = _SUBCOMMANDS[options.command].run(options, subparsers.choices[options.command])
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (
        OSError,
        ValueError,
        TypeError,
        LookupError,
        ArithmeticError,
        MemoryError,
        AssertionError,
        RuntimeError,
        UnsupportedError,
    ) as error:
        print(f"thalweg {options.command}: {error}", file=sys.stderr)
        return 1
