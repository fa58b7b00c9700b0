"""A function as numbered statements, which Python and compiled regions can take turns to run.

A statement that mixes arithmetic with calls is first split at the calls, since any of them may need Python:

    y = solve(a + shift * b, rhs) * gain + bias    ->    t1 = a + shift * b
                                                         t2 = solve(t1, rhs)
                                                         y = t2 * gain + bias
"""

import ast
import builtins
import copy
import functools
import re
from collections.abc import Iterator
from typing import Any, cast

import numpy as np

from thalweg.frontend.syntax.liveness import Flow, Names, assigned, own_nodes, read
from thalweg.frontend.syntax.methods import Definition
from thalweg.frontend.syntax.trees import children, walk

HIDDEN = "_thalweg_"
"""What the names begin with that are not the user's."""
RESULT, TEMPORARY = HIDDEN + "result", HIDDEN + "part"
RETURNED = -1
"""What a region gives, in place of the number of the next statement, once it has set RESULT."""

Loop = ast.For | ast.While
# A call by one of these names is most likely arithmetic. If it is not, only some speed is lost.
_ELEMENTWISE = {name for name, found in vars(np).items() if isinstance(found, np.ufunc)}
_ELEMENTWISE |= {"abs", "min", "max", "float", "int", "where", "clip", "sum", "mean"}
_BOOKKEEPING = {*"len range prange isinstance hasattr getattr callable type str super format".split()}
_NEVER_REBOUND = {*_ELEMENTWISE, *vars(builtins), "np", "numpy", "math"}
_READ_THE_FRAME = {"locals", "vars", "dir", "eval", "exec"}
# What takes the array out of a table or a labelled array.
_UNWRAPPING = ("values", "data")
_READ_LATER: dict[type, tuple[str, ...]] = {
    ast.While: ("test",),
    ast.ExceptHandler: ("type",),
    ast.match_case: ("pattern", "guard"),
}
_LONGEST_REGION = 64


def callee_name(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def is_arithmetic(node: ast.AST) -> bool:
    match node:
        case ast.BinOp(left, _, right):
            return not any(isinstance(getattr(side, "value", None), str) for side in (left, right))
        case ast.UnaryOp(op, operand):
            return not isinstance(op, ast.Not) and not isinstance(operand, ast.Constant)
        case ast.Compare(_, [op], [right]):
            is_text = isinstance(getattr(right, "value", None), str)
            return not is_text and not isinstance(op, ast.Is | ast.IsNot | ast.In | ast.NotIn)
    return isinstance(node, ast.AugAssign) or (isinstance(node, ast.Call) and callee_name(node) in _ELEMENTWISE)


def is_other_call(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and not is_arithmetic(node) and callee_name(node) not in _BOOKKEEPING


def blocks_of(node: ast.AST) -> Iterator[list[ast.stmt]]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        if parts := getattr(node, field, None):
            yield from [parts] if isinstance(parts[0], ast.stmt) else (part.body for part in parts)


def head_of(statement: ast.stmt) -> list[ast.AST]:
    """Its parts, other than the statements inside it."""
    inner = ast.stmt | ast.ExceptHandler | ast.match_case
    return [part for part in children(statement) if not isinstance(part, inner)]


def only_python_runs(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Match | ast.Delete):
        return True
    return any(isinstance(part, ast.Yield | ast.YieldFrom) for part in own_nodes(head_of(statement)))


def _has_work(statement: ast.stmt) -> bool:
    parts = (part for node in (statement, *head_of(statement)) for part in walk(node))
    return any(is_arithmetic(part) or is_other_call(part) or isinstance(part, Loop | ast.Subscript) for part in parts)


class _Splitter:
    """Parts of a statement go into temporaries in the order in which Python evaluates them."""

    def __init__(self, flow: Flow) -> None:
        self._steady, self._locals = flow.locals - flow.captured, flow.locals | flow.nonlocals
        self._before: list[ast.stmt] = []
        self._count = 0
        self.originals: dict[ast.stmt, ast.stmt] = {}

    def block(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return [part for statement in block for part in self._statement(statement)]

    def _statement(self, node: Any) -> list[ast.stmt]:
        original, node = node, copy.copy(node)
        self.originals[node] = original
        for field in ("handlers", "cases"):
            if hasattr(node, field):
                setattr(node, field, list(map(copy.copy, getattr(node, field))))
        for holder in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            for field in ("body", "orelse", "finalbody") if any(blocks_of(node)) else ():
                if hasattr(holder, field):
                    setattr(holder, field, self.block(getattr(holder, field)))
        # Any other target of `+=` is read before the right side.
        is_plain = isinstance(node, ast.AugAssign) and getattr(node.target, "id", None) in self._steady
        if not (is_plain or isinstance(node, ast.Assign | ast.AnnAssign | ast.Return | ast.Expr)) or not node.value:
            return [node]
        parts = list(own_nodes([node]))
        if sum(map(is_arithmetic, parts)) < 2 or any(isinstance(p, ast.NamedExpr | ast.Yield) for p in parts):
            return [node]
        self._before = []
        node.value = self._set_apart(node.value) if is_plain and is_other_call(node.value) else self._split(node.value)
        return [*self._before, node]

    @staticmethod
    def _operands(node: ast.expr) -> list[tuple[Any, Any]]:
        """Where each is kept: in a field of a node, or at a position of a list."""
        match node:
            case ast.BinOp():
                return [(node, "left"), (node, "right")]
            case ast.UnaryOp():
                return [(node, "operand")]
            case ast.Compare(comparators=[_]):
                return [(node, "left"), (node.comparators, 0)]
            case ast.Attribute() | ast.Subscript():
                return [(node, "value")]
            case ast.Tuple(items) | ast.List(items) if not any(isinstance(item, ast.Starred) for item in items):
                return [(items, at) for at in range(len(items))]
            case ast.Call(callee, items, named) if callee_name(node) != "super":
                if all(keyword.arg for keyword in named) and not any(isinstance(item, ast.Starred) for item in items):
                    first = (callee, "value") if isinstance(callee, ast.Attribute) else (node, "func")
                    return [first, *((items, at) for at in range(len(items))), *((one, "value") for one in named)]
        return []

    def _found(self, node: ast.expr) -> list[ast.expr]:
        return [at[key] if isinstance(at, list) else getattr(at, key) for at, key in self._operands(node)]

    def _is_apart(self, operand: ast.expr, node: ast.expr) -> bool:
        if is_other_call(operand) or getattr(operand, "attr", None) in _UNWRAPPING:
            return True
        return is_other_call(node) and any(map(is_arithmetic, own_nodes([operand])))

    def _holds_one_apart(self, node: ast.expr) -> bool:
        return any(self._is_apart(operand, node) or self._holds_one_apart(operand) for operand in self._found(node))

    def _split(self, node: ast.expr) -> ast.expr:
        operands = self._found(node)
        apart = [self._is_apart(operand, node) for operand in operands]
        inner = [self._holds_one_apart(operand) for operand in operands]
        last = max((at for at in range(len(operands)) if apart[at] or inner[at]), default=-1)
        if last < 0:
            return node
        node = _unshared(node)
        for at, (holder, key) in enumerate(self._operands(node)[: last + 1]):
            is_callee = isinstance(node, ast.Call) and not at
            moves = apart[at] or (at < last and not self._stays(operands[at], is_callee))
            new = self._set_apart(operands[at]) if moves else self._split(operands[at])
            holder.__setitem__(key, new) if isinstance(holder, list) else setattr(holder, key, new)
        return node

    def _stays(self, node: ast.expr, is_callee: bool) -> bool:
        """Whether it has the same value after the operands that follow it."""
        if isinstance(node, ast.Name):
            return node.id in self._steady or (is_callee and node.id in _NEVER_REBOUND and node.id not in self._locals)
        return isinstance(node, ast.Constant) or (isinstance(node, ast.Call) and callee_name(node) == "super")

    def _set_apart(self, node: ast.expr) -> ast.expr:
        value = self._split(node)
        self._count += 1
        target, name = (ast.copy_location(ast.Name(f"{TEMPORARY}{self._count}", use()), node) for use in _USES)
        self._before.append(ast.copy_location(ast.Assign([target], value), node))
        return name


_USES = ast.Store, ast.Load


def _unshared(node: Any) -> ast.expr:
    """A copy in which operands can be replaced."""
    node = copy.copy(node)
    for field in ("elts", "args", "comparators"):
        if hasattr(node, field):
            setattr(node, field, list(getattr(node, field)))
    if isinstance(node, ast.Call):
        node.func, node.keywords = copy.copy(node.func), list(map(copy.copy, node.keywords))
    return cast(ast.expr, node)


def _seen_by_others(body: list[ast.stmt]) -> Names:
    """A callee may look into the frame, as a formula or a query does for the names in its text."""
    every = [part for statement in body for part in walk(statement)]
    if any(isinstance(part, ast.Call) and getattr(part.func, "id", "") in _READ_THE_FRAME for part in every):
        return assigned(*body)
    arguments = (one for part in every if isinstance(part, ast.Call) for one in part.args)
    texts = (one.value for one in arguments if isinstance(one, ast.Constant) and isinstance(one.value, str))
    formulas = (text for text in texts if re.search(r"[~@+*<>]", text))
    plain = (part for part in body if isinstance(part, ast.Assign) and isinstance(part.targets[0], ast.Name))
    return frozenset(re.findall(r"\w+", " ".join(formulas))) | (assigned(*plain) - read(*body))


class Outline:
    """Statements are numbered from 1 in the order of the text.

    A loop has the next number too, which stands for its remaining trips, as `ends` does for what follows a statement.
    """

    def __init__(self, definition: Definition) -> None:
        body = definition.body
        body = body if isinstance(body, list) else [ast.copy_location(ast.Return(body), body)]
        whole = ast.FunctionDef(getattr(definition, "name", "<lambda>"), definition.args, body, [])
        self.definition = ast.copy_location(whole, definition)
        splitter = _Splitter(Flow(whole))
        self.definition.body, self.originals = splitter.block(body), splitter.originals
        self.flow = Flow(self.definition, _seen_by_others(body))
        self.statements: dict[int, ast.stmt] = {}
        self.numbers: dict[ast.stmt, int] = {}
        self.ends: dict[ast.stmt, int] = {}
        self.loops_around: dict[ast.stmt, tuple[Loop, ...]] = {}
        self.guarded: set[ast.stmt] = set()
        """The statements inside a `try` or a `with`."""
        self.stretches: dict[ast.stmt, list[ast.stmt]] = {}
        """For each statement at which a region may start, all that it may go on to, in the same block."""
        self._number(self.definition.body, (), False)

    @functools.cached_property
    def private(self) -> Names:
        """The variables that are read only where a statement that names them starts."""
        parts = list(own_nodes(self.definition.body))
        later = (getattr(part, field, None) for part in parts for field in _READ_LATER.get(type(part), ()))
        return self.flow.locals - self.flow.always - read(*later)

    def _number(self, block: list[ast.stmt], loops: tuple[Loop, ...], is_guarded: bool) -> None:
        for statement in block:
            self.numbers[statement], self.loops_around[statement] = len(self.statements) + 1, loops
            for _ in range(1 + isinstance(statement, Loop)):
                self.statements[len(self.statements) + 1] = statement
            self.guarded |= {statement} if is_guarded else set()
            for inner in blocks_of(statement):
                around = (*loops, statement) if isinstance(statement, Loop) and inner is statement.body else loops
                self._number(inner, around, is_guarded or isinstance(statement, ast.Try | ast.TryStar | ast.With))
            self.ends[statement] = len(self.statements) + 1
        stretch: list[ast.stmt] = []
        for statement in reversed(block):
            if only_python_runs(statement) or isinstance(statement, ast.Raise):
                stretch = []
            elif stretch or _has_work(statement):
                stretch = [statement, *stretch[: _LONGEST_REGION - 1]]
                if _may_start(statement):
                    self.stretches[statement] = stretch

    def rest_of(self, loop: ast.stmt) -> str:
        """The variable that holds the range of a loop's remaining trips."""
        return f"{HIDDEN}rest{self.numbers[loop]}"


def _may_start(statement: ast.stmt) -> bool:
    """Python runs any other first, so that a region finds values where it would have had to work them out."""
    if isinstance(statement, ast.Try | ast.TryStar | ast.With):
        return False
    parts = (part for node in head_of(statement) for part in walk(node))
    return isinstance(statement, Loop | ast.AugAssign) or any(
        is_arithmetic(part) or (not isinstance(statement, ast.If) and (is_other_call(part) or _is_gather(part)))
        for part in parts
    )


def _is_gather(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Constant)


def can_resume(statement: ast.stmt) -> bool:
    """Whether Python can take over a trip of this loop in the middle, and hand the next one back."""
    if isinstance(statement, ast.For):
        if not isinstance(statement.iter, ast.Call) or callee_name(statement.iter) != "range":
            return False
    elif not isinstance(statement, ast.While):
        return False
    return not statement.orelse and not only_python_runs(statement)


outline_of = functools.lru_cache(maxsize=None)(Outline)
