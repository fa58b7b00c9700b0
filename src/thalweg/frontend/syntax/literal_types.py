"""Find the literals whose type an expression shares, where paths meet, whichever path is taken.

Numba gives a variable one type wherever definitions meet. Python, and a branch that is decided at compile time, see
only one path. But the other nearly always brings a literal, as in `best = np.inf`, and the text tells its type.
"""

import ast
import functools
from typing import Any

from thalweg.frontend.syntax.comprehensions import Comprehension
from thalweg.frontend.syntax.liveness import assigned, formal_names, own_nodes, read
from thalweg.frontend.syntax.methods import Definition
from thalweg.frontend.syntax.trees import children, is_literal, walk

Place = tuple[Any, ...]
_Reaching = dict[str, type] | None
"""For each variable, the widest literal that it may hold. None where no path leads."""

_WIDTHS: list[type] = [bool, int, float, complex]
_LONGEST_STEP = 16


def place_of(node: Any) -> Place:
    """It is the same for the copies of a node."""
    return type(node), getattr(node, "id", None), node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def _widest(*kinds: type | None) -> type | None:
    return max(filter(None, kinds), key=_WIDTHS.index, default=None)


def _type_of(node: ast.AST | None) -> type | None:
    match node:
        case ast.UnaryOp(ast.USub(), operand):
            return _type_of(operand)
        case ast.Attribute(ast.Name("np" | "numpy" | "math"), "inf" | "nan" | "pi"):
            return float
        case ast.Call(ast.Name("float"), [ast.Constant()]):
            return float
        case ast.Constant(value) if type(value) in _WIDTHS and not (type(value) is int and value >= 2**63):
            return type(value)
        case ast.BinOp(left, _, right) if is_literal(node) and float in (_type_of(left), _type_of(right)):
            return _widest(_type_of(left), _type_of(right))
    return None


def _met(*paths: _Reaching) -> _Reaching:
    live = [path for path in paths if path is not None]
    names = {name for path in live for name in path}
    return {name: _widest(*(path.get(name) for path in live)) or bool for name in names} if live else None


class _Finder:
    def __init__(self, definition: ast.FunctionDef, found: dict[Place, type]) -> None:
        self._found, self._locals = found, assigned(*definition.body) | set(formal_names(definition.args))
        self._breaks: list[_Reaching] = []
        self._continues: list[_Reaching] = []

    def _is_pruned(self, test: ast.expr) -> bool:
        """Whether Numba may drop one arm before it infers types."""
        parts = walk(test)
        asks_types = any(
            isinstance(part, ast.Is | ast.IsNot)
            or {"isinstance", "ndim"} & {getattr(part, f, "") for f in ("id", "attr")}
            for part in parts
        )
        return asks_types or not read(test) & self._locals

    def _uses(self, node: ast.AST, reaching: dict[str, type]) -> None:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in reaching:
            self._found[place_of(node)] = reaching[node.id]
        elif isinstance(node, ast.IfExp) and not self._is_pruned(node.test):
            self.share([node.body, node.orelse])
        elif isinstance(node, ast.List):
            self.share(node.elts)
        if not isinstance(node, ast.Lambda | ast.FunctionDef | Comprehension):
            for part in children(node):
                self._uses(part, reaching)

    def share(self, values: list[ast.expr]) -> None:
        for value in values if (kind := _widest(*map(_type_of, values))) else ():
            self._found[place_of(value)] = _widest(kind, self._found.get(place_of(value))) or bool

    def block(self, block: list[ast.stmt], reaching: _Reaching) -> _Reaching:
        for statement in block:
            reaching = None if reaching is None else self._statement(statement, reaching)
        return reaching

    def _statement(self, node: ast.stmt, reaching: dict[str, type]) -> _Reaching:
        rest = {name: reaching[name] for name in reaching.keys() - assigned(node)}
        match node:
            case ast.If(test, then, otherwise):
                self._uses(test, reaching)
                arms = self.block(then, reaching), self.block(otherwise, reaching)
                if self._is_pruned(test) and arms[0] is not None and arms[1] is not None:
                    # The arm for None is kept even if the value is not None.
                    ops = [type(op) for op in getattr(test, "ops", ())]
                    kept = arms[ops == [ast.IsNot]] if ops in ([ast.Is], [ast.IsNot]) else None
                    return kept or dict(arms[0].items() & arms[1].items())
                return _met(*arms)
            case ast.For() | ast.While():
                return self._loop(node, reaching)
            case ast.Break() | ast.Continue():
                (self._breaks if isinstance(node, ast.Break) else self._continues).append(reaching)
                return None
            case ast.Try() | ast.With() | ast.Match():
                return rest
        self._uses(node, rest if any(isinstance(part, ast.NamedExpr) for part in walk(node)) else reaching)
        match node:
            case ast.AugAssign(ast.Name(name) as target) if name in reaching:
                self._found[place_of(target)] = reaching[name]
            case ast.Assign(targets, value):
                for whole in targets:
                    is_paired = isinstance(whole, ast.Tuple) and isinstance(value, ast.Tuple)
                    pairs = zip(children(whole), children(value), strict=False) if is_paired else [(whole, value)]
                    rest |= {
                        one.id: kind for one, its in pairs if isinstance(one, ast.Name) and (kind := _type_of(its))
                    }
        return None if isinstance(node, ast.Return | ast.Raise) else rest

    def _loop(self, node: ast.For | ast.While, entry: dict[str, type]) -> _Reaching:
        outer, head = (self._breaks, self._continues), entry
        bound = assigned(node.target) if isinstance(node, ast.For) else frozenset()
        while True:
            self._breaks, self._continues = [], []
            self._uses(*((node.iter, entry) if isinstance(node, ast.For) else (node.test, head)))
            end = self.block(node.body, {name: kind for name, kind in head.items() if name not in bound})
            if (following := _met(head, end, *self._continues) or {}) == head:
                break
            head = following
        breaks, (self._breaks, self._continues) = self._breaks, outer
        is_endless = isinstance(node, ast.While) and isinstance(node.test, ast.Constant)
        return _met(None if is_endless else self.block(node.orelse, head), *breaks)

    def share_results(self, definition: ast.FunctionDef) -> None:
        nodes = own_nodes(definition.body)
        pruned = {
            part for node in nodes if isinstance(node, ast.If) and self._is_pruned(node.test) for part in walk(node)
        }
        values = [node.value for node in nodes if isinstance(node, ast.Return) and node.value and node not in pruned]
        are_tuples = all(isinstance(value, ast.Tuple) for value in values)
        for column in zip(*map(children, values), strict=False) if are_tuples else [values]:
            self.share(list(column))


def _is_small(node: ast.expr) -> bool:
    return _type_of(node) is int and abs(ast.literal_eval(node)) <= _LONGEST_STEP


@functools.lru_cache(maxsize=1024)
def counters_in(definition: Definition) -> frozenset[str]:
    """The indices that start at a small literal and move by such. No program runs long enough for one to wrap."""
    counting: set[ast.AST] = set()
    for node in (nodes := own_nodes(children(definition))):
        match node:
            case ast.Assign([target], step) | ast.AugAssign(target, ast.Add() | ast.Sub(), step) if _is_small(step):
                counting.add(target)
            case ast.Assign([ast.Name(name) as target], ast.BinOp(ast.Name(same), ast.Add() | ast.Sub(), step)):
                counting |= {target} if name == same and _is_small(step) else set()
    others = (node for node in nodes if isinstance(node, ast.Name) and node not in counting)
    indices = read(*(node.slice for node in nodes if isinstance(node, ast.Subscript)))
    return (assigned(*counting) & indices) - assigned(*others) - set(formal_names(definition.args))


def literal_types(definition: Definition, declared: frozenset[str], has_result_type: bool) -> dict[Place, type]:
    """By the place of an expression, the Python type that its own is unified with. `declared` variables have none."""
    found: dict[Place, type] = {}
    for function in (node for node in walk(definition) if isinstance(node, ast.FunctionDef)):
        (finder := _Finder(function, found)).block(function.body, {})
        if not (has_result_type and function is definition):
            finder.share_results(function)
    return {place: kind for place, kind in found.items() if place[1] not in declared}
