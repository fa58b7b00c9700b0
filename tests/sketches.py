"""Small graphs written as one line, for tests that call a transform directly and let the interpreter judge it.

    loop t in 4 with s = 0.0 { map i in 1..n { a[i] += b[t] }; yield s + b[t] }

| Statement | Node |
|---|---|
| `loop i in 8`, `in 1..8`, `in 0..`, `in 8 by 2`, `with s = 0.0, v = a` | a loop, and what it carries |
| `map i in 8`, `in 8 threads`, `in 8 group`, `in 8 trips`, `with s = add, u = add/panels` | a map, and its reductions |
| `if x > 0 with s { } else { }`, `block out with s { }` | a branch, and a sequence that `break out` leaves |
| `x = a[k[i]]`, `a[i] += x`, `a[i] = x if x > 0`, `atomic x = a[0] + 1.0` | tasklets, a masked one, and an atomic |
| `new w[8]`, `new w[8] int64`, `v = either(a, b)` | an allocation, and a second name for the first array |
| `constant w`, `shuffle(x, 1, 0)`, `masked(a[i], y)` | a table of twelve floats, some lanes, and a masked read |
| `check i < n`, `assert i < n`, `raise`, `return`, `yield s`, `barrier` | what they say |
| `show a`, `bump a` | a host call that looks at all it was ever given, and one that also changes that |

A map over `trips` was the user's loop. An index with `lane` in it moves `LANES` elements. `arguments` has the names
that need no definition. After a loop, a carried name is its result. The program returns what its outermost statements
define, but for what they allocate.
"""

import ast
import re

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

from thalweg.analysis.aliasing import Aliases
from thalweg.backends.interpreter import Interpreter
from thalweg.ir import nodes
from thalweg.ir.conditions import descend, initial_facts, rewritten, with_facts
from thalweg.ir.dtypes import DTYPES, FLOAT64, INT64, ML_DTYPE_NAMES
from thalweg.ir.expressions import (
    AXES,
    LANE,
    Array,
    Const,
    Lanes,
    Memlet,
    Read,
    Value,
    apply,
    convert,
    from_poly,
    to_poly,
)
from thalweg.ir.interface import Guard, Interface, Parameter, Result
from thalweg.ir.traversal import arrivals, changed, definitions, falls_through, split_yield, walk
from thalweg.ir.validation.validator import validate
from thalweg.symbolic.polynomial import maximum, minimum, poly
from thalweg.transforms.refusals import Refusal

_OPERATORS = {
    **{ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide"},
    **{ast.FloorDiv: "floor_divide", ast.Mod: "remainder", ast.LShift: "left_shift", ast.RShift: "right_shift"},
    **{ast.BitAnd: "bitwise_and", ast.BitOr: "bitwise_or", ast.BitXor: "bitwise_xor"},
    **{ast.Lt: "less", ast.LtE: "less_equal", ast.Gt: "greater", ast.Eq: "equal", ast.NotEq: "not_equal"},
}
_ON_POLYNOMIALS = {
    **{"add": lambda x, y: x + y, "subtract": lambda x, y: x - y, "multiply": lambda x, y: x * y},
    **{"floor_divide": lambda x, y: x // y, "remainder": lambda x, y: x % y, "min": minimum, "max": maximum},
}
_OVERLAPS = {"p": 0, "q": 0, "P": 1, "Q": 1, "r": 2, "R": 3, "S": 4}
LANES = 4
_NOTHING = Result("literal")
_given, _seen = [], []


def arguments():
    """`p` and `q` overlap, as `P` and `Q` do. `r`, `R` and `S` overlap themselves. `k` has indices, some twice."""
    rng = np.random.default_rng(0)
    made = {name: rng.uniform(-1, 1, 12) for name in "abcd"} | {name: rng.uniform(-1, 1, (12, 12)) for name in "ABCD"}
    line, grid, blocks = rng.uniform(-1, 1, 13), rng.uniform(-1, 1, (13, 12)), rng.uniform(-1, 1, (2, 12, 16))
    made |= {"p": line[1:], "q": line[:-1], "P": grid[1:], "Q": grid[:-1], "r": as_strided(np.ones(1), (12,), (0,))}
    made |= {"R": as_strided(rng.uniform(-1, 1, 23), (12, 12), (8, 8)), "S": as_strided(np.ones(12), (12, 12), (0, 8))}
    made |= {"F": made["A"].T.copy().T, "Z": made["A"] + 1j * made["B"], "E": made["A"].astype(np.float16)}
    made |= {"W": blocks, "V": blocks.copy("F"), "U": np.concatenate([blocks, blocks], 2)[:, :, ::2]}
    made |= {"g": rng.integers(-9, 9, 12), "h": rng.integers(-9, 9, 12), "H": rng.integers(-9, 9, (12, 12))}
    made |= {"k": np.array([3, 1, 3, 0, 2, 1, 3, 2, 0, 1, 2, 3]), "e": rng.uniform(-1, 1, 64)}
    made |= {"f": made["e"].astype(np.float32), "o": made["e"].astype(np.float16), "X": made["e"].reshape(32, 2) * 2}
    made |= {"Y": made["X"].astype(np.float32), "N": made["X"].astype(np.float16)}
    return made | {"n": 8, "m": 5, "zero": 0, "minus": -3, "far": 40, "most": 2**63 - 1, "least": -(2**63)}


_SAMPLES = arguments()


def _show(*arrays):
    _given.extend(arrays)
    _seen.append([array.copy() for array in _given])


def _bump(*arrays):
    _show(*arrays)
    for array in _given:
        array += 1


def _like(name, operand):
    """A definition that can receive the operand."""
    if not isinstance(operand, Memlet):
        return Value(name, operand.dtype, operand.lanes)
    return Array(name, operand.dtype, operand.shape, operand.strides(), operand.array.order)


def _interface(parameters):
    guards, made = [], []
    for at, (name, definition) in enumerate(parameters.items()):
        made.append(Parameter(path := (("argument", at),), definition, _OVERLAPS.get(name)))
        if isinstance(definition, Array):
            traits = definition.dtype.name, len(definition.shape), True
            guards += Guard(path, "type", "numpy.ndarray"), Guard(path, "array", traits)
        else:
            guards.append(Guard(path, "type", "int"))
    return Interface((), tuple(guards), tuple(made))


def _applied(operator, *operands, is_exact=True):
    """Integer arithmetic makes a polynomial, unless it is spelled as a call such as `add(i, n)`."""
    if operator in (*DTYPES, *ML_DTYPE_NAMES):
        return convert(*operands, DTYPES[operator])
    if is_exact and operator in _ON_POLYNOMIALS and None not in (polynomials := list(map(to_poly, operands))):
        return from_poly(_ON_POLYNOMIALS[operator](*polynomials), LANES)
    # A constant takes the dtype of the other operands.
    typed = [operand.dtype for operand in operands[operator == "where" :] if not isinstance(operand, Const)]
    return apply(operator, *(convert(x, typed[0]) if typed and isinstance(x, Const) else x for x in operands))


class Sketch:
    """`subjects` are the statements marked with `@`, or else the last outermost loop or map."""

    def __init__(self, text):
        self.parameters, self.subjects, self.names, self._scope, self._out = {}, [], {}, {}, []
        self._tokens = [token.strip() for token in re.split("([{};])", text + "}") if token.strip(" \n;")][::-1]
        body = self._body()
        made = [d for node in body if not isinstance(node, nodes.Allocate) for d in definitions(node)]
        results = tuple(d.whole if isinstance(d, Array) else d for d in made)
        ending = (nodes.Return(results, _NOTHING),) if falls_through(body) else ()
        self.program = nodes.Program("sketch", _interface(self.parameters), (*body, *ending), stage=nodes.Stage.LOOPS)
        validate(self.program)
        self.subjects = self.subjects or [node for node in body if isinstance(node, nodes.Loop | nodes.Map)][-1:]
        self.aliases, self.facts = Aliases(self.program), initial_facts(self.program.interface)

    def __getitem__(self, name):
        """What the name meant last."""
        return self.names.get(name) or self.parameters[name]

    def lowered(self):
        """Its program, for a pass that comes after complex numbers have been split. It has none."""
        self.program = changed(self.program, stage=nodes.Stage.LOWERED)
        return self.program

    def _look_up(self, name):
        if name not in self._scope and name not in self.parameters:
            if isinstance(sample := _SAMPLES[name], int):
                self.parameters[name] = Value(name, early=True)
            else:
                layout = (list(map(poly, part)) for part in (sample.shape, sample.strides))
                order = np.argsort(-np.array(sample.strides), kind="stable").tolist()
                self.parameters[name] = Array(name, DTYPES[sample.dtype.name], *layout, order, early=True)
        return self._scope.get(name) or self.parameters[name]

    def _define(self, *made):
        for definition in made:
            self._scope[definition.name] = self.names[definition.name] = definition
        return made

    def _polynomial(self, source):
        if to_poly(value := self._operand(source)) is None:
            self._out.append(nodes.Tasklet(name := _like("index", value), value))
            value = name
        return to_poly(value)

    def _operand(self, source):
        match ast.parse(source.strip(), mode="eval").body if isinstance(source, str) else source:
            case ast.Tuple(items):
                return tuple(map(self._operand, items))
            case ast.Constant(value):
                return Const(value, FLOAT64 if isinstance(value, float) else INT64)
            case ast.Name("lane"):
                return from_poly(LANE, LANES)
            case ast.Name(name):
                return made.whole if isinstance(made := self._look_up(name), Array) else made
            case ast.Subscript(ast.Name(name), ast.Slice(start, stop)):
                first, last = self._polynomial(start), self._polynomial(stop)
                return self._look_up(name).whole.view([first + AXES[0]], [last - first])
            case ast.Subscript(ast.Name(name), index):
                element = self._look_up(name).at(*map(self._polynomial, getattr(index, "elts", [index])))
                is_vector = any(symbol is LANE or symbol.lanes > 1 for symbol in element.symbols)
                return Read(element._replace(shape=(poly(LANES),)) if is_vector else element)
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return _applied(_OPERATORS[type(operator)], self._operand(left), self._operand(right))
            case ast.Call(ast.Name("masked"), [read, mask]):
                return Read(self._operand(read).memlet, self._operand(mask))
            case ast.Call(ast.Name("shuffle"), [vector, *picks]):
                return Lanes("shuffle", (self._operand(vector),), map(ast.literal_eval, picks))
            case ast.Call(ast.Name(operator), operands):
                return _applied(operator, *map(self._operand, operands), is_exact=operator in ("min", "max"))
        raise SyntaxError(source)

    def _operands(self, text):
        return self._operand(f"({text},)") if text else ()

    def _body(self, *bound):
        saved = self._scope, self._out
        self._scope, self._out = dict(self._scope), []
        self._define(*bound)
        while (token := self._tokens.pop()) != "}":
            if token != "{":
                node = self._statement(token.removeprefix("@"))
                self._out.append(node)
                self._define(*definitions(node))
                self.subjects += [node] if token.startswith("@") else []
        body, (self._scope, self._out) = tuple(self._out), saved
        return body

    def _statement(self, text):
        word, _, rest = text.partition(" ")
        head, _, listed = rest.partition(" with ")
        pairs = [item.partition(" = ")[::2] for item in listed.split(", ") if item]
        match word:
            case "loop" | "map":
                return self._repetition(word, head, pairs)
            case "if":
                condition, then = self._operand(head), self._body()
                otherwise = self._body() if self._tokens[-1] == "else" and self._tokens.pop() else ()
                return self._with_results(nodes.Branch(condition, then, otherwise), pairs)
            case "block":
                return self._with_results(nodes.Sequence(label := Value(head), self._body(label)), pairs)
            case "break":
                label, *values = self._operands(rest)
                return nodes.Break(label, tuple(values))
            case "yield":
                return nodes.Yield(self._operands(rest))
            case "return":
                return nodes.Return(self._operands(rest), _NOTHING)
            case "raise":
                return nodes.Raise(nodes.Failure("IndexError", ()))
            case "check" | "assert":
                return nodes.Check(
                    self._operand(rest), nodes.Failure("IndexError" if word == "check" else "ValueError", ())
                )
            case "barrier":
                return nodes.Barrier()
            case "show" | "bump":
                views = self._operands(rest)
                given = Result("tuple", None, tuple(Result("array", at) for at in range(len(views))))
                packed = Result("tuple", None, (given, Result("dict")))
                return nodes.HostCall(f"sketches:_{word}", views, packed, writes=word == "bump")
            case "new":
                name, sizes, dtype = re.fullmatch(r"(\w+)\[(.*)] ?(\w*)", rest).groups()
                return nodes.Allocate(
                    Array(name, DTYPES[dtype or "float64"], list(map(to_poly, self._operands(sizes))))
                )
            case "constant":
                return nodes.Constant(Array(rest, FLOAT64, [poly(12)]), np.arange(12.0).tobytes())
            case "atomic":
                assignment = ast.parse(rest).body[0]
                element, term = self._operand(assignment.value.left).memlet, self._operand(assignment.value.right)
                self._out.append(nodes.Tasklet(named := _like("term", term), term))
                before = Value(assignment.targets[0].id, element.dtype)
                return nodes.Atomic(element, before, _applied(_OPERATORS[type(assignment.value.op)], before, named))
        return self._assignment(*text.split(" if "))

    def _assignment(self, text, mask=None):
        match ast.parse(text).body[0]:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("either"), views)):
                arms = ((nodes.Yield((self._operand(view),)),) for view in views)
                return self._with_results(nodes.Branch(self._operand("n > 0"), *arms), [(name, "")])
            case ast.Assign([ast.Name(name)], source):
                return nodes.Tasklet(_like(name, value := self._operand(source)), value)
            case ast.Assign([target], source):
                held, value = self._operand(target), self._operand(source)
            case ast.AugAssign(target, operator, source):
                value = _applied(_OPERATORS[type(operator)], held := self._operand(target), self._operand(source))
        return nodes.Tasklet(held.memlet, convert(value, held.dtype), mask and self._operand(mask))

    def _with_results(self, node, pairs):
        passed = arrivals(node)[0] if pairs else ()
        return changed(node, results=tuple(_like(name, value) for (name, _), value in zip(pairs, passed, strict=True)))

    def _repetition(self, word, head, pairs):
        pattern = r"(\w+) in (?:(.+)\.\.)?(.*?)(?: by (\d+))?(?: (threads))?(?: (group))?( trips)?"
        name, start, stop, step, schedule, origin, was_loop = re.fullmatch(pattern, head).groups()
        bounds = Value(name), self._polynomial(start or "0"), self._polynomial(stop) if stop else None
        if word == "map":
            body, reductions = self._body(bounds[0]), tuple(nodes.Reduction(*how.split("/")) for _, how in pairs)
            results = tuple(_like(name, term) for (name, _), term in zip(pairs, split_yield(body)[1], strict=True))
            return nodes.Map(*bounds, body, reductions, results, schedule or "open", origin or "arrays", bool(was_loop))
        initial = tuple(self._operand(source) for _, source in pairs)
        carried, results = (tuple(map(_like, (name for name, _ in pairs), initial)) for _ in range(2))
        return nodes.Loop(*bounds, self._body(bounds[0], *carried), carried, initial, results, int(step or 1))

    def replacing(self, rewrite):
        """The program with `rewrite(subject, facts, aliases)` in place of its subject, unless that declines."""

        def visit(body, facts):
            for node, known in with_facts(body, facts):
                if node is not self.subjects[0]:
                    yield descend(node, known, visit)
                elif not (made := rewrite(node, known, self.aliases)) or isinstance(made, Refusal):
                    yield node
                else:
                    yield from made if isinstance(made, tuple | list) else [made]

        return rewritten(self.program, visit)

    def outcome(self, program, is_in_order=False):
        """The results or the class of the exception. Then the arguments and what host calls saw, if those are fixed."""
        given, _given[:], _seen[:] = arguments(), [], []
        try:
            results = Interpreter({made: given[name] for name, made in self.parameters.items()}).run(program).values
        except (IndexError, ValueError) as error:
            results = [type(error).__name__]
            if not is_in_order:
                return results
        return [*results, *(given[name] for name in self.parameters), *(array for call in _seen for array in call)]

    def assert_equivalent(self, program):
        validate(program)
        # When one iteration of a map fails, any of the others may have run.
        is_in_order = not any(isinstance(node, nodes.Map) for node in walk((*program.body, *self.program.body)))
        got, want = (self.outcome(one, is_in_order) for one in (program, self.program))
        assert len(got) == len(want) and all(map(_agree, got, want)), "the rewritten program gives a wrong answer"


def _agree(got, want):
    got, want = np.asarray(got), np.asarray(want)
    is_float = got.dtype.kind in "fc" and got.dtype == want.dtype and got.shape == want.shape
    return np.allclose(got, want, 1e-12, 1e-14, equal_nan=True) if is_float else np.array_equal(got, want)


def table(rows):
    """Make a test from a function that takes a sketch and gives the rewritten program, or else whether it accepts.

    A row starts with `+` if the transform must act, `-` if it must decline, and `?` if it may do some of its work. In
    any case the answer must stay. A row with `old => new` is the last whole sketch with those edits, joined by `&&`.
    """
    cases = []
    for sign, row in re.findall(r"^    ([-+?]) (.*(?:\n     .*)*)", rows, re.MULTILINE):
        row = " ".join(row.split())
        if "=>" not in row:
            whole = text = row
        else:
            text = whole
            for old, new in (map(str.strip, edit.split("=>")) for edit in row.split("&&")):
                assert old in text, f"{old} is not in {text}"
                text = text.replace(old, new, 1)
        cases.append(pytest.param(sign, text, id=f"{sign} {row}"))

    def decorate(transform):
        @pytest.mark.parametrize(("sign", "text"), cases)
        def test(sign, text):
            made = transform(sketch := Sketch(text))
            is_same = isinstance(made, nodes.Program) and made.body is sketch.program.body
            acts = bool(made) and not is_same and not isinstance(made, Refusal)
            if acts and isinstance(made, nodes.Program):
                sketch.assert_equivalent(made)
            assert sign in ("?", "-+"[acts]), "it must act" if sign == "+" else "it must decline"

        return test

    return decorate
