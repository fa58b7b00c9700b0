"""Find the syntax tree of a function, and make sure that it is the code that Python loaded."""

from __future__ import annotations
import __future__

import ast
import contextlib
import copy
import functools
import inspect
import linecache
import re
import sys
import types
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.syntax.methods import Definition, as_in_its_class
from thalweg.frontend.syntax.quiet import without_warnings
from thalweg.frontend.syntax.trees import walk

if TYPE_CHECKING:
    from thalweg.frontend.syntax.literal_types import Place
    from thalweg.runtime.numba.rules import Rules

# The imports at the top level of a file, as far as a pattern can tell.
_IMPORTS = re.compile(r"^(?:import [\w.]|from [\w.]+ import (?:\([^)]*\))?).*", re.MULTILINE)


RULES = "numba_rules"
"""A function that has Numba's `Rules` under this name follows them."""


def rules_of(function: types.FunctionType) -> Rules | None:
    return function.__dict__.get(RULES)


class Source:
    """One file's text. The code of a function of Numba's is read from a copy that has its `rules`."""

    rules: Rules | None = None
    as_written: tuple[Definition, Source] | None = None
    literal_types: dict[Place, type]

    def __init__(self, file: str, text: str) -> None:
        self.file, self._text, self.lines = file, text, text.split("\n")

    def locate(self, node: ast.stmt | ast.expr, function: str) -> Location:
        text = self.lines[node.lineno - 1].rstrip()
        last = node.end_col_offset if node.end_lineno == node.lineno else None
        # The parser counts columns in bytes.
        start, end = node.col_offset, len(text) if last is None else last
        if not text.isascii():
            start, end = (len(text.encode()[:column].decode()) for column in (start, last))
        return Location(self.file, node.lineno, function, text, start, end)

    def find(self, code: types.CodeType) -> Definition | None:
        """The definition that compiles to this code. The whole file is parsed only if its own lines do not tell."""
        return self._find(_parsed(self._excerpt(code)), code, self._imports) or self._find(self._whole, code)

    @functools.cached_property
    def _whole(self) -> list[ast.stmt]:
        return _parsed(self._text)

    @functools.cached_property
    def _imports(self) -> list[ast.stmt]:
        return _parsed("\n".join(_IMPORTS.findall(self._text)))

    def _excerpt(self, code: types.CodeType) -> str:
        """The outermost function around the code, going by its indentation, on the lines that it has in the file."""
        *owner, name = code.co_qualname.partition(".<locals>")[0].split(".")
        lines, heading = self.lines, re.compile(rf"\s*(@|def {re.escape(name)}\b)")
        is_own = "<" not in code.co_qualname
        starts = (at for at in range(min(code.co_firstlineno, len(lines)))[::-1] if heading.match(lines[at]))
        first = next((at for at in starts if is_own or "@" not in lines[at]), None)
        if first is None or len(owner) != bool(indent := _indent(lines[first])):
            return ""
        last = max(line or 0 for inner in _codes(code) for *_, line in inner.co_lines())
        ends = (
            at for at in range(last, len(lines)) if lines[at].lstrip()[:1] not in "#)" and _indent(lines[at]) <= indent
        )
        return "\n".join(
            [*[""] * (first - len(owner)), *(f"class {one}:" for one in owner), *lines[first : next(ends, None)]]
        )

    def _find(self, body: list[ast.stmt], code: types.CodeType, imports: Sequence[ast.stmt] = ()) -> Definition | None:
        for statement in body:
            if _first_line(statement) <= code.co_firstlineno <= (statement.end_lineno or 0):
                found = [node for node in walk(statement) if _may_define(node, code)]
                # A call through an imported name compiles differently, and a notebook compiles each statement alone.
                own = [*imports, *(node for node in body if isinstance(node, ast.Import | ast.ImportFrom))]
                if found and any(self._compiles_to(part, code) for part in ([*own, statement], [statement], body)):
                    return as_in_its_class(found[-1], statement)  # type: ignore[arg-type]
        return None

    def _compiles_to(self, body: list[ast.stmt], code: types.CodeType) -> bool:
        if "@pytest_ar" in code.co_names:
            return True  # pytest rewrites `assert` as it imports, so no source compiles to this code.
        flags = code.co_flags & __future__.annotations.compiler_flag
        with without_warnings(), contextlib.suppress(SyntaxError):
            return code in _codes(compile(ast.Module(body, []), self.file, "exec", flags, dont_inherit=True))
        return False


def _parsed(text: str) -> list[ast.stmt]:
    with without_warnings(), contextlib.suppress(SyntaxError):
        return ast.parse(text).body
    return []


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _first_line(node: ast.stmt | ast.expr) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))


def _may_define(node: ast.AST, code: types.CodeType) -> bool:
    if isinstance(node, ast.FunctionDef):
        return node.name == code.co_name and _first_line(node) == code.co_firstlineno
    if not isinstance(node, ast.Lambda) or code.co_name != "<lambda>" or node.lineno != code.co_firstlineno:
        return False
    # Several lambdas may share a line; the instructions of this one lie within its body.
    first, last = (node.body.lineno, node.body.col_offset), (node.body.end_lineno, node.body.end_col_offset)
    spans = [((line, start), (end_line, end)) for line, end_line, start, end in code.co_positions() if end]
    return all(first <= begin and finish <= last for begin, finish in spans)


def _codes(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _codes(constant)


_source = functools.lru_cache(maxsize=64)(Source)


def lines_of(function: types.FunctionType) -> list[str]:
    """A REPL may keep its source by the code object, where only `inspect` looks."""
    lines = linecache.getlines(function.__code__.co_filename, function.__globals__)
    with contextlib.suppress(OSError):
        lines = lines or inspect.findsource(function)[0]
    return lines


def _texts(function: types.FunctionType, snapshot: list[str] | None) -> Iterator[str]:
    file = function.__code__.co_filename
    yield "".join(snapshot or ())
    yield "".join(lines_of(function))
    linecache.checkcache(file)
    yield "".join(lines_of(function))
    if file == "<string>" and sys.argv[:1] == ["-c"]:
        yield sys.orig_argv[-len(sys.argv)].removeprefix("-c")
    if file == "<stdin>" and "readline" in sys.modules:
        yield from _typed_statements(sys.modules["readline"])


def _typed_statements(readline: Any) -> Iterator[str]:
    """The plain REPL keeps no source, but its history has the lines. The latest statement comes first."""
    statements: list[list[str]] = []
    for position in range(1, readline.get_current_history_length() + 1):
        line = readline.get_history_item(position) or ""
        if statements and (line.startswith((" ", "\t", ")", "]", "}")) or statements[-1][-1].startswith("@")):
            statements[-1].append(line)
        else:
            statements.append([line])
    texts = ("\n".join(lines) + "\n" for lines in reversed(statements))
    return (text for text in texts if "def " in text or "lambda" in text)


_found: dict[tuple[str, types.CodeType], tuple[Definition, Source]] = {}


def under(rules: Rules, definition: Definition, source: Source) -> tuple[Definition, Source]:
    """With other rules it is another function."""
    return _under(rules, *source.as_written or (definition, source))


@functools.cache
def _under(rules: Rules, definition: Definition, original: Source) -> tuple[Definition, Source]:
    from thalweg.frontend.syntax.literal_types import literal_types

    source = copy.copy(original)
    source.as_written = definition, original
    declared, has_result_type = (
        frozenset(dict(rules.variables)),
        any(one.result is not None for one in rules.signatures),
    )
    source.rules, source.literal_types = rules, literal_types(definition, declared, has_result_type)
    return copy.copy(definition), source


def definition_of(function: types.FunctionType, snapshots: dict[str, list[str]]) -> tuple[Definition, Source]:
    """`snapshots` has the lines of files as they were when their functions were decorated."""
    found, rules = _as_written(function, snapshots), rules_of(function)
    return under(rules, *found) if rules else found


def _as_written(function: types.FunctionType, snapshots: dict[str, list[str]]) -> tuple[Definition, Source]:
    code = function.__code__
    key = code.co_filename, code
    if key in _found:
        return _found[key]
    location = Location(code.co_filename, code.co_firstlineno, code.co_name)
    if code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR):
        raise UnsupportedError(
            f"`{code.co_name}` is an `async` function", "Compile a plain one that it calls.", location
        )
    had_text = False
    for text in filter(None, _texts(function, snapshots.get(code.co_filename))):
        had_text, source = True, _source(code.co_filename, text)
        if definition := source.find(code):
            _found[key] = definition, source
            return definition, source
    # cloudpickle drops the name of the file.
    for file, lines in () if had_text else list(snapshots.items()):
        if definition := (source := _source(file, "".join(lines))).find(code):
            return _found.setdefault(key, (definition, source))
    if had_text and code.co_filename not in ("<stdin>", "<string>"):
        cause = f"the file that defines `{code.co_name}` has changed since Python loaded it"
        raise UnsupportedError(cause, "Reload the module, or restart Python.", location)
    cause = f"Python kept no source for `{code.co_name}`"
    raise UnsupportedError(
        cause, "Define it in a file or a notebook, or use the REPL of Python 3.13 or IPython.", location
    )
