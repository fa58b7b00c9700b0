"""Find the syntax tree of a function, and make sure that it is the code that Python loaded."""

from __future__ import annotations
import __future__

import ast
import contextlib
import functools
import inspect
import linecache
import sys
import types
from collections.abc import Iterator
from typing import Any

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.syntax.methods import Definition, as_in_its_class
from thalweg.frontend.syntax.quiet import without_warnings


class Source:
    """One file's text, parsed."""

    def __init__(self, file: str, text: str) -> None:
        self.file, self.lines = file, text.split("\n")
        with without_warnings():
            self.tree = ast.parse(text)

    def locate(self, node: ast.stmt | ast.expr, function: str) -> Location:
        text = self.lines[node.lineno - 1].rstrip()
        last = node.end_col_offset if node.end_lineno == node.lineno else None
        # The parser counts columns in bytes.
        start, end = (len(text.encode()[:column].decode()) for column in (node.col_offset, last))
        return Location(self.file, node.lineno, function, text, start, end)

    def find(self, code: types.CodeType) -> Definition | None:
        """The definition that compiles to this code."""
        for statement in self.tree.body:
            if _first_line(statement) <= code.co_firstlineno <= (statement.end_lineno or 0):
                found = [node for node in ast.walk(statement) if _may_define(node, code)]
                if found and self._compiles_to(statement, code):
                    return as_in_its_class(found[-1], statement)  # type: ignore[arg-type]
        return None

    def _compiles_to(self, statement: ast.stmt, code: types.CodeType) -> bool:
        if "@pytest_ar" in code.co_names:
            return True  # pytest rewrites `assert` as it imports, so no source compiles to this code.
        # A call through an imported name compiles differently, and a notebook compiles one statement at a time.
        imports = [node for node in self.tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        flags = code.co_flags & __future__.annotations.compiler_flag
        for context in ([*imports, statement], [statement], self.tree.body):
            with without_warnings():
                module = compile(ast.Module(context, []), self.file, "exec", flags, dont_inherit=True)
            if code in _codes(module):
                return True
        return False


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


@functools.lru_cache(maxsize=64)
def _parse(file: str, text: str) -> Source | None:
    try:
        return Source(file, text)
    except SyntaxError:
        return None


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


def definition_of(function: types.FunctionType, snapshots: dict[str, list[str]]) -> tuple[Definition, Source]:
    """`snapshots` has the lines of files as they were when their functions were decorated."""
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
        had_text, source = True, _parse(code.co_filename, text)
        if source and (definition := source.find(code)):
            _found[key] = definition, source
            return definition, source
    # cloudpickle drops the name of the file.
    for file, lines in () if had_text else list(snapshots.items()):
        if (source := _parse(file, "".join(lines))) and (definition := source.find(code)):
            return _found.setdefault(key, (definition, source))
    if had_text and code.co_filename not in ("<stdin>", "<string>"):
        cause = f"the file that defines `{code.co_name}` has changed since Python loaded it"
        raise UnsupportedError(cause, "Reload the module, or restart Python.", location)
    cause = f"Python kept no source for `{code.co_name}`"
    raise UnsupportedError(
        cause, "Define it in a file or a notebook, or use the REPL of Python 3.13 or IPython.", location
    )
