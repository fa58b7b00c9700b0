"""Disable the guards of the transforms one at a time, and list those that no test misses.

    python tools/mutate_guards.py [--only storage.packing loops] [TESTS ...]

A guard is a condition on which a transform declines, or one part of such a condition. The source is instrumented as
it is imported. One run of the tests records which guards fire in each. A mutant then runs only the tests in which its
guard fired, the quickest first, in a forked process, until one fails. `surviving_guards.txt` lists the
conditions that need no such test, each under its reason.
"""

import argparse
import ast
import importlib.machinery
import multiprocessing
import os
import re
import signal
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).resolve().parents[1]
TRANSFORMS = ROOT / "src/thalweg/transforms"
EXCUSES = Path(__file__).with_name("surviving_guards.txt")
_NOTHING = re.compile(r"None|False|\[\]|\(\)|set\(\)|refusal|Refusal\(.*", re.DOTALL)
# Calls that are guards wherever they stand: a transform goes ahead on a proof, and declines on a hazard.
_PROOF = re.compile(r".*facts\.(less|at_most|equal|nonnegative)|(self\.)?(can_\w+|is_in_bounds)")
_HAZARD = re.compile(r".*(any_share|may_share|may_repeat|may_meet|may_be_undefined|overlaps|varies)")


class Guard(NamedTuple):
    """The transform goes ahead when the truth of `test` is `passing`."""

    name: str
    test: ast.expr
    passing: bool


def _own_nodes(scope):
    for node in ast.iter_child_nodes(scope):
        if not isinstance(node, ast.FunctionDef):
            yield node
            yield from _own_nodes(node)


def _gives_up(value, function):
    """Whether a result is nothing, a refusal, or the function's input as it was."""
    text = ast.unparse(value) if value else ""
    inputs = [a.arg for a in function.args.args if getattr(a.annotation, "id", "") in ("Body", "Loop", "Map", "Node")]
    return bool(_NOTHING.fullmatch(text)) or text.strip("[]") in inputs


def _is_predicate(function):
    return getattr(function.returns, "id", None) == "bool"


def _parts(test, passing, names):
    """The conditions of which any one stops the transform. `names` has what the function's variables stand for."""
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return _parts(operand, not passing, names)
        case ast.BoolOp(operator, operands) if isinstance(operator, ast.And) == passing:
            return [part for operand in operands for part in _parts(operand, passing, names)]
        case ast.BoolOp(_, inner):
            pass
        case ast.Name(name) if name in names:
            inner = [names[name]]
        case ast.Call(ast.Name("all" | "any" as name), [ast.GeneratorExp(element)]) if (name == "all") == passing:
            inner = [element]
        case ast.Call(callee) if _HAZARD.fullmatch(ast.unparse(callee)):
            return [(test, False)]
        case _:
            inner = []
    split = [parts for one in inner if len(parts := _parts(one, passing, names)) > 1]
    return [part for parts in split for part in parts] or [(test, passing)]


def _tests_in(function, objections):
    """Each condition that decides whether to go ahead, and the truth with which it does."""
    is_objection = function.name in objections or bool(_HAZARD.fullmatch(function.name))
    # Calls come last, since they count only where they are not part of a larger condition.
    for node in sorted(_own_nodes(function), key=lambda node: isinstance(node, ast.Call)):
        match node:
            case ast.If(test, [ast.Return(ast.Constant(bool(answer)))]):
                yield test, answer != is_objection
            case ast.If(test, [*_, ast.Raise() | ast.Break()]):
                yield test, False
            case ast.If(test, [*_, ast.Return(value)]) if _gives_up(value, function):
                yield test, False
            case ast.Return(ast.IfExp(test, one, other)) if _gives_up(one, function) != _gives_up(other, function):
                yield test, _gives_up(other, function)
            case ast.Return(ast.Call(ast.Attribute(ast.Name("self")))):
                pass
            case ast.Return(value) if _is_predicate(function) and not isinstance(value, ast.Constant):
                yield value, not is_objection
            case (
                ast.If(ast.BoolOp() as test) | ast.While(ast.BoolOp() as test) | ast.match_case(_, ast.BoolOp() as test)
            ):
                # Without a refusal to go by, all of an `and` is needed to go ahead, and any of an `or` prevents it.
                yield test, isinstance(test.op, ast.And)
            case ast.Call(callee) if _PROOF.fullmatch(name := ast.unparse(callee)) or _HAZARD.fullmatch(name):
                yield node, True


def guards_in(tree, module):
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]

    def found(objections):
        for function in functions:
            assigned = [n for n in _own_nodes(function) if isinstance(n, ast.Assign) and len(n.targets) == 1]
            names = {ast.unparse(n.targets[0]): n.value for n in assigned}
            names = {name: value for name, value in names.items() if re.match("(is|has)_", name)}
            for whole, truth in _tests_in(function, objections):
                for test, passing in _parts(whole, truth, names):
                    yield Guard(
                        f"{module}.{function.name}: {'unless' if passing else 'if'} {ast.unparse(test)}", test, passing
                    )

    # A predicate that is only ever a reason to decline, such as `must_precede`, goes ahead by being false.
    calls = [
        (n.func.id, g.passing)
        for g in found(())
        for n in ast.walk(g.test)
        if isinstance(getattr(n, "func", 0), ast.Name)
    ]
    objections = {name for name, passing in calls if not passing} - {name for name, passing in calls if passing}
    guards, covered = [], set()
    for guard in found(objections):
        if covered.isdisjoint(inside := {node for node in ast.walk(guard.test) if isinstance(node, ast.expr)}):
            guards.append(guard)
            covered |= inside
    return sorted(guards, key=lambda guard: guard.test.lineno)


class Mutator:
    """Instruments the transforms on import, and takes the place of pytest's own loop over the tests."""

    def __init__(self, options):
        self.options, self.trees, self.guards = options, {}, []
        self.fired, self.disabled = set(), None
        for path in sorted(TRANSFORMS.rglob("*.py")):
            module = ".".join(path.relative_to(TRANSFORMS).with_suffix("").parts)
            if not options.only or module.startswith(tuple(options.only)):
                self.trees[str(path)] = ast.parse(path.read_text())
                self.guards += guards_in(self.trees[str(path)], module)

    def decide(self, number, value):
        passing = self.guards[number].passing
        if bool(value) != passing:
            self.fired.add(number)
        return passing if number == self.disabled else value

    def find_spec(self, name, path, target=None):
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        if spec and spec.origin in self.trees:
            spec.loader.exec_module = self.execute
            return spec

    def execute(self, module):
        numbers = {guard.test: number for number, guard in enumerate(self.guards)}

        class Instrument(ast.NodeTransformer):
            def visit(self, node):
                self.generic_visit(node)
                if node not in numbers:
                    return node
                return ast.Call(ast.Name("_decide", ast.Load()), [ast.Constant(numbers[node]), node], [])

        tree = ast.fix_missing_locations(Instrument().visit(self.trees[module.__file__]))
        module._decide = self.decide
        exec(compile(tree, module.__file__, "exec"), vars(module))

    def run(self, items, disabled=None):
        """For each test in turn: its failure if any, its time, and the guards that fired. A crash is a failure."""
        receiver, sender = multiprocessing.Pipe(duplex=False)
        if not (child := os.fork()):
            self.disabled = disabled
            try:
                for item, following in zip(items, [*items[1:], None], strict=True):
                    self.fired, start = set(), time.process_time()
                    # A mutant may loop for ever.
                    signal.setitimer(signal.ITIMER_PROF, 0 if disabled is None else 5 + 5 * self.seconds[item])
                    failed = [r for r in runtestprotocol(item, log=False, nextitem=following) if r.failed]
                    failure = failed and getattr(failed[0].longrepr, "reprcrash", failed[0].longrepr)
                    failure = failure and str(getattr(failure, "message", failure)).splitlines()[0]
                    sender.send((failure, time.process_time() - start, self.fired))
            finally:
                os._exit(0)
        sender.close()
        try:
            for item in items:
                yield item, *receiver.recv()
        except EOFError:
            yield item, "a crash or a hang", 0, set()
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("some tests cannot be collected")
        self.seconds, witnesses = {}, defaultdict(list)
        for item, failure, seconds, fired in self.run(session.items):
            self.seconds[item] = seconds
            if failure:
                print(f"{item.nodeid} fails with every guard in place, and is left out: {failure}")
            for number in () if failure else fired:
                witnesses[number].append(item)
        excused, counts = set(map(str.strip, EXCUSES.read_text().splitlines())), Counter()
        for number, guard in enumerate(self.guards):
            is_excused = guard.name in excused
            items = [] if is_excused and not self.options.all else sorted(witnesses[number], key=self.seconds.get)
            items = items[: self.options.most]
            runs = self.run(items, number) if items else ()
            killer = next((f"{item.name}: {failure}" for item, failure, *_ in runs if failure), None)
            verdict = "killed" if killer else "excused" if is_excused else "survived"
            counts[verdict] += 1
            if verdict == "survived" or self.options.verbose:
                why = killer or f"it fires in {len(witnesses[number])} tests"
                print(f"{verdict}, line {guard.test.lineno}: {guard.name}  # {why}", flush=True)
        if not self.options.only:
            for name in sorted(excused - {guard.name for guard in self.guards}):
                if name and not name.startswith("#"):
                    print(f"{EXCUSES.name} lists what is no longer a guard: {name}")
        print(f"\n{len(self.guards)} guards:", ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
        session.testsfailed = counts["survived"]
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tests", nargs="*", default=[str(ROOT / "tests/transforms")])
    parser.add_argument("--only", nargs="+", metavar="MODULE", help="the transforms to mutate")
    parser.add_argument("--most", type=int, help="how many tests a mutant may run")
    parser.add_argument("--all", action="store_true", help=f"also try the guards that {EXCUSES.name} lists")
    parser.add_argument("--verbose", action="store_true", help="also say which test kills each mutant, and how")
    options = parser.parse_args()
    os.environ["THALWEG_CACHE_BYTES"] = "0"
    sys.meta_path.insert(0, mutator := Mutator(options))
    return pytest.main(
        ["-q", "--tb=line", "-p", "no:cacheprovider", "-p", "no:faulthandler", *options.tests], [mutator]
    )


if __name__ == "__main__":
    sys.exit(main())
