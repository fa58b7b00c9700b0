"""Make a function's *twin*: the user's own statements, with a *site* wherever a region may start or a helper is called.

The sites are the items of a list that the twin closes over, so one twin serves every use of the function. Each
statement is numbered, and `at` says where a region has stopped:

    y = f(a * b + c)    ->    if at <= 1 and sites[1]: at = sites[1](cells)
                              if at <= 1: t1 = a * b + c
                              if at <= 2 and sites[2]: at = sites[2](cells)
                              if at <= 2: y = sites[3](f, cells)(t1)

A loop also keeps its original text, which runs once none of the sites in it is of use.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import copy
import functools
import marshal
import operator
import pickle
import string
import textwrap
import types
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from thalweg.driver.twins.summaries import Summary, summarise, summarise_call
from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.syntax.comprehensions import Comprehension
from thalweg.frontend.syntax.liveness import own_nodes, read
from thalweg.frontend.syntax.outline import HIDDEN, RESULT, TEMPORARY, Loop, Outline, can_resume, head_of, outline_of
from thalweg.frontend.syntax.quiet import without_warnings
from thalweg.frontend.syntax.source import Source, definition_of, rules_of
from thalweg.frontend.syntax.trees import is_object_mode, walk
from thalweg.runtime.objects import describe
from thalweg.runtime.system.disk_cache import Shelf

SITES = HIDDEN + "sites"
# Every twin has these sites: for its end and an exception, what filters `locals()`, what brings variables back from a
# device, whether it gives its object, and the machine for Numba's rules.
ON_END, ON_EXCEPTION, VISIBLE, FETCH, CONSTRUCTS, MACHINE = 0, -1, -2, -3, -4, -5
_NEVER_HELPERS = {*"append extend items keys values format join startswith reshape astype ravel flatten".split()}

_HIDDEN_NAMES = {name: HIDDEN + name for name in ("at", "site", "sites", "cells", "result")}
_TWIN = """
    {at}, {result} = 0, None
    {cells} = lambda: ({names})
    try:
        BODY
    except:
        {sites}[-1]()
        raise
    finally:
        if {site} := {sites}[0]: {site}()
"""
# A site that must be asked again, through another, gives the complement of that one's number.
_ENTER = """
    {at} = {site}({cells})
    while {at} < -1: {at} = {sites}[~{at}]({cells})
    if {at} < 0: RETURN
"""
_SITE = "if {at} <= {number} and ({site} := {sites}[{number}]):" + textwrap.indent(textwrap.dedent(_ENTER), "    ")
_RESUMABLE = """
    while {at} < {end}:
        {resumed} = {once} = {at} > {number} + 1
        LOOP
        break
"""
_NEXT_TRIP = (
    "if {resumed}:\n    {site} = {sites}[{resume}]"
    + textwrap.indent(textwrap.dedent(_ENTER), "    ")
    + "    {at} = {at} or {number} + 1\n    continue"
)


class Twin(NamedTuple):
    """`regions` and `calls` have the sites by their numbers.

    `loops` has, for the site that says whether a loop runs its original text, the other sites in it. `resumes` has,
    for the site that a side exit leads back to, the site for the rest of that loop, and the variable with its range.
    """

    code: types.CodeType
    size: int
    regions: dict[int, Summary]
    calls: dict[int, Summary]
    loops: dict[int, list[int]]
    resumes: dict[int, tuple[int, str]]
    statements: tuple[Location, ...]


def _rebuilt(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy with each of its parts changed, since other twins and the evaluator share the tree."""
    node = copy.copy(node)
    for name, part in ast.iter_fields(node):
        if isinstance(part, list):
            setattr(node, name, [change(item) if isinstance(item, ast.AST) else item for item in part])
        elif isinstance(part, ast.AST):
            setattr(node, name, change(part))
    return node


def _filled(template: str, like: ast.AST, words: dict[str, Any], /, **parts: Any) -> list[Any]:
    """The statements of the template, at the start of the line of `like`. A name in capitals stands for a part."""
    line, column = like.lineno, like.col_offset  # type: ignore[attr-defined]
    place = {"lineno": line, "end_lineno": line, "col_offset": column, "end_col_offset": column}

    def copied(node: Any) -> Any:
        bare = node.value if type(node) is ast.Expr else node
        if type(bare) is ast.Name and bare.id in parts:
            return parts[bare.id]
        made = ast.AST.__new__(type(node))
        (fields := vars(made)).update(vars(node))
        if type(node) is ast.Name and node.id in words:
            word = words[node.id]
            return ast.Constant(word, **place) if isinstance(word, int) else ast.Name(word, node.ctx, **place)
        for field in () if isinstance(node, ast.Name | ast.Constant) else node._fields:
            if type(part := fields[field]) is list:
                items = [copied(item) if isinstance(item, ast.AST) else item for item in part]
                fields[field] = [one for item in items for one in (item if type(item) is list else [item])]
            elif isinstance(part, ast.AST) and part._fields:
                fields[field] = copied(part)
        if "lineno" in fields:
            fields.update(place)
        return made

    return copied(_parsed(template)).body  # type: ignore[no-any-return]


@functools.lru_cache(maxsize=256)
def _parsed(template: str) -> ast.Module:
    """A field in braces is one of the twin's own names, or else stays as a name that a word is to replace."""
    names = {name: name for _, name, *_ in string.Formatter().parse(template) if name}
    return ast.parse(textwrap.dedent(template).format_map(names | _HIDDEN_NAMES))


class _Builder:
    def __init__(self, outline: Outline, source: Source, code: types.CodeType, for_device: bool) -> None:
        self._outline, self._source, self._code, self._for_device = outline, source, code, for_device
        self._size, self._counts = len(outline.statements) + 1, dict[ast.stmt, list[int]]()
        self.regions: dict[int, Summary] = {}
        self.calls: dict[int, Summary] = {}
        self.loops: dict[int, list[int]] = {}
        self.resumes: dict[int, tuple[int, str]] = {}
        returns = (node for node in own_nodes(outline.definition.body) if isinstance(node, ast.Return))
        self._constructs = code.co_name == "__init__" and code.co_argcount and not any(n.value for n in returns)

    def twin(self) -> Twin:
        outline, flow, definition = self._outline, self._outline.flow, self._outline.definition
        body = [*self._block(definition.body), *self._return(definition, None)]
        hidden = [RESULT, *(name for _, name in self.resumes.values() if name)]
        used = {part.id for part in walk(definition) if isinstance(part, ast.Name)}
        names = [*used & (flow.locals | set(self._code.co_freevars)), *hidden] if self.regions or self.calls else []
        listed = "".join(f"{name}, " for name in sorted(names))
        first = _filled("".join(f"{name} = None\n" for name in hidden[1:]), definition, {})
        if self._constructs:
            first += _filled(f"{HIDDEN}self = {self._code.co_varnames[0]}", definition, {})
        body = _with_rules(self._source, body)
        code = _compiled(
            definition, [*first, *_filled(_TWIN.replace("{names}", listed), definition, {}, BODY=body)], self._code
        )
        places = tuple(dict.fromkeys(map(self._locate, outline.numbers)))
        return Twin(code, self._size - MACHINE, self.regions, self.calls, self.loops, self.resumes, places)

    def _locate(self, statement: ast.stmt) -> Location:
        return self._source.locate(statement, self._code.co_name)

    def _new_site(self) -> int:
        self._size += 1
        return self._size - 1

    def _return(self, like: ast.AST, value: str | None) -> list[ast.stmt]:
        """A twin of `__init__` gives its object where it stands for a call of the class."""
        if self._constructs:
            return _filled(f"return {HIDDEN}self if {{sites}}[{CONSTRUCTS}] else None", like, {})
        return _filled(f"return {value}", like, {}) if value else []

    def _original(self, node: Any) -> Any:
        """The user's own text, but for what must be the same all over the twin."""
        if isinstance(node, ast.Global | ast.Nonlocal):
            return ast.copy_location(ast.Pass(), node)
        if isinstance(node, ast.Return) and self._constructs:
            return self._return(node, None)[0]
        if _is_locals(node):
            return _filled(f"{{sites}}[{VISIBLE}](CALL)", node, {}, CALL=node)[0].value
        is_scope = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda)
        return node if is_scope or isinstance(node, ast.Name | ast.Constant) else _rebuilt(node, self._original)

    def _with_sites(self, node: Any, statement: ast.stmt, loops: tuple[ast.AST, ...] = ()) -> Any:
        if isinstance(node, ast.Name) and node.id.startswith(TEMPORARY) and isinstance(node.ctx, ast.Load):
            # Its array is then freed, or reused by NumPy, just when it would have been.
            return _filled("({part}, {part} := None)[0]", node, {"part": node.id})[0].value
        if isinstance(node, ast.Lambda | ast.Name | ast.Constant) or _is_locals(node):
            return self._original(node)
        if isinstance(node, Comprehension):
            loops += tuple(node.generators)
        made = _rebuilt(node, lambda part: self._with_sites(part, statement, loops))
        if isinstance(node, ast.Call) and self._may_be_helper(node.func):
            self.calls[site := self._new_site()] = summarise_call(
                self._outline, statement, self._locate(statement), loops
            )
            made.func = _filled("{sites}[{number}](CALLEE, {cells})", node, {"number": site}, CALLEE=made.func)[0].value
        return made

    def _may_be_helper(self, callee: ast.expr) -> bool:
        if isinstance(callee, ast.Name):
            return callee.id not in vars(builtins) or callee.id in self._outline.flow.locals
        root = callee
        while isinstance(root, ast.Attribute):
            root = root.value
        return getattr(callee, "attr", "") not in _NEVER_HELPERS and getattr(root, "id", "") not in ("np", "math")

    def _block(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return [part for statement in block for part in self._statement(statement)]

    def _statement(self, node: Any) -> Iterator[ast.stmt]:
        outline = self._outline
        words = {"number": outline.numbers[node], "end": outline.ends[node]}
        if node in outline.stretches:
            self.regions[words["number"]] = summarise(outline, node, self._locate(node), self._counts)
            yield from _filled(_SITE, node, words, RETURN=self._return(node, RESULT))
        made = self._loop(node, words) if isinstance(node, Loop) else [self._plain(node, words)]
        yield from _filled("if {at} < {end}: BODY", node, words, BODY=[*self._fetch(node, head_of(node)), *made])

    def _fetch(self, like: ast.stmt, parts: list[Any]) -> list[ast.stmt]:
        """What must come before Python runs these parts."""
        if not self._for_device:
            return []
        named = {name.id for part in parts for name in walk(part) if isinstance(name, ast.Name)}
        if isinstance(like, ast.Assign):
            named &= read(like)
        names = tuple(sorted(named & self._outline.private))
        return _filled(f"{{sites}}[{FETCH}]({{cells}}, {names})", like, {}) if names else []

    def _plain(self, node: Any, words: dict[str, Any]) -> Any:
        if isinstance(node, ast.Global | ast.Nonlocal | ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) or (
            isinstance(node, ast.Return) and self._constructs
        ):
            return self._original(node)
        if self._source.rules and is_object_mode(node):
            return self._original(node)
        head = head_of(node)
        made = _rebuilt(node, lambda part: self._with_sites(part, node) if part in head else copy.copy(part))
        for old, new in zip(_holders(node), _holders(made), strict=True):
            for field in ("body", "orelse", "finalbody"):
                if hasattr(old, field):
                    setattr(new, field, self._block(getattr(old, field)))
        if isinstance(node, ast.If):
            # After a side exit the test has been made already.
            words = words | {"otherwise": self._outline.numbers[node.orelse[0]] if node.orelse else words["end"]}
            made.test = _filled("TEST if {at} <= {number} else {at} < {otherwise}", node, words, TEST=made.test)[
                0
            ].value
        return made

    def _loop(self, node: ast.For | ast.While, words: dict[str, Any]) -> list[ast.stmt]:
        outline, earlier, number = self._outline, {*self.regions, *self.calls}, words["number"]
        made, original = self._plain(node, words), self._original(outline.originals[node])
        self.loops[switch := self._new_site()] = sorted({*self.regions, *self.calls} - earlier)
        words = words | {name: f"{HIDDEN}{name}{number}" for name in ("resumed", "once", "item")} | {"switch": switch}
        parts = {"BODY": made.body, "ORIGINAL": [*self._fetch(node, [original]), *original.body]}
        if not can_resume(node):
            made.body = _filled("{at} = 0\nif {sites}[{switch}]: BODY\nelse: ORIGINAL", node, words, **parts)
            loop = [made]
        else:
            loop = self._resumable(node, made, words, parts)
        template = "if {at} <= {number} and not {sites}[{switch}]: ORIGINAL\nelse: LOOP"
        return _filled(template, node, words, ORIGINAL=[*self._fetch(node, [original]), original], LOOP=loop)

    def _resumable(self, node: Any, made: Any, words: dict[str, Any], parts: dict[str, Any]) -> list[ast.stmt]:
        """After a side exit Python runs the rest of that one trip, and then asks for the rest of the loop."""
        number, rest = words["number"], self._outline.rest_of(node) if isinstance(node, ast.For) else ""
        self.regions[number + 1] = self.regions[number]
        self.resumes[resume := self._new_site()] = number + 1, rest
        words = words | {"resume": resume, "rest": rest}
        trip = "if {resumed} or {sites}[{switch}]: BODY\nelse: ORIGINAL"
        if isinstance(node, ast.For):
            source = "(0,) if {resumed} else {rest} if {at} > {number} else ITEMS"
            bind = ast.copy_location(ast.Assign([made.target], _filled("{item}", node, words)[0].value), made.target)
            made.body = _filled("if not {resumed}:\n    {at} = 0\n    BIND\n" + trip, node, words, BIND=[bind], **parts)
            (header,) = _filled(f"for {{item}} in ({source}): pass", node, words, ITEMS=made.iter)
            made.target, made.iter = header.target, header.iter
        else:
            made.body = _filled("{once} = False\nif not {resumed}: {at} = 0\n" + trip, node, words, **parts)
            made.test = _filled("{once} or (not {resumed} and TEST)", node, words, TEST=made.test)[0].value
        made.orelse = _filled(_NEXT_TRIP, node, words, RETURN=self._return(node, RESULT))
        return _filled(_RESUMABLE, node, words, LOOP=[made])


def _with_rules(source: Source, body: list[ast.stmt]) -> list[ast.stmt]:
    if not source.rules:
        return body
    from thalweg.driver.twins.respelling import respelled

    return respelled(body, source, f"{SITES}[{MACHINE}]")


def _holders(node: ast.AST) -> list[Any]:
    return [node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())]


def _is_locals(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("locals", "vars", "dir") and not node.args


def _place(code: types.CodeType) -> Any:
    spans = [(line, start) for line, _, start, end in code.co_positions() if end]
    return code.co_name, code.co_firstlineno, code.co_freevars, min(spans, default=None), max(spans, default=None)


def _compiled(definition: ast.FunctionDef, body: list[ast.stmt], like: types.CodeType) -> types.CodeType:
    """The code of a function with this body, under the name of `like`, and with its inner functions."""
    # Defaults and annotations belong to the function, and not to its code.
    formals = _rebuilt(definition.args, lambda part: ast.copy_location(ast.arg(getattr(part, "arg", "")), part))
    formals.defaults, formals.kw_defaults = [], [None] * len(formals.kwonlyargs)
    scopes = [node for node in own_nodes(definition.body) if isinstance(node, ast.Global | ast.Nonlocal)]
    (outer,) = _filled(f"def outer({', '.join((*like.co_freevars, SITES))}):\n    def {HIDDEN}(): pass", definition, {})
    outer.body[0].args, outer.body[0].body, outer.body[0].lineno = formals, [*scopes, *body], like.co_firstlineno
    with without_warnings():
        flags = like.co_flags & __future__.annotations.compiler_flag
        module = compile(ast.Module([outer], []), like.co_filename, "exec", flags, dont_inherit=True)
    originals = {_place(code): code for code in like.co_consts if isinstance(code, types.CodeType)}

    def renamed(code: Any) -> Any:
        if not isinstance(code, types.CodeType):
            return code
        name = code.co_qualname.replace(f"outer.<locals>.{HIDDEN}", like.co_qualname, 1)
        original = originals.get(_place(code)) if originals and code is not module else None
        return original or code.replace(co_qualname=name, co_consts=(*map(renamed, code.co_consts),))

    for _ in range(2):
        module = next(code for code in module.co_consts if isinstance(code, types.CodeType))
    return renamed(module).replace(co_name=like.co_name)  # type: ignore[no-any-return]


def outline_for(function: types.FunctionType, snapshots: dict[str, list[str]]) -> tuple[Outline, Source]:
    definition, source = definition_of(function, snapshots)
    if _has_private_names(definition):
        raise UnsupportedError("this function has private names", location=source.locate(definition, function.__name__))
    return outline_of(definition), source


@functools.cache
def _has_private_names(definition: ast.AST) -> bool:
    names = (vars(part).get(field) or "" for part in walk(definition)[1:] for field in ("id", "arg", "name", "asname"))
    return any(name.startswith(("__", HIDDEN)) and not name.endswith("__") for name in names if name)


_made: dict[tuple[str, types.CodeType, bool, object], Twin | UnsupportedError] = {}


def twin_for(
    function: types.FunctionType, snapshots: dict[str, list[str]], for_device: bool = False
) -> Twin | UnsupportedError:
    """Or why it can have none. A twin follows from the function's code alone, so it is kept in the disk cache."""
    code, rules = function.__code__, rules_of(function)
    if (key := (code.co_filename, code, for_device, rules)) not in _made:
        shelf = Shelf("twin", describe(code), for_device, rules)
        shelf.name = code.co_qualname
        for file, data in shelf.entries():
            shelf.mark_used(file)
            stored = pickle.loads(data)
            return _made.setdefault(key, stored._replace(code=marshal.loads(stored.code)))
        try:
            _made[key] = twin = _Builder(*outline_for(function, snapshots), code, for_device).twin()
            shelf.add(pickle.dumps(twin._replace(code=marshal.dumps(twin.code))))  # type: ignore[arg-type]
        except UnsupportedError as refusal:
            _made[key] = refusal.detached()
    return _made[key]


def binder(code: types.CodeType, like: types.CodeType, sites: types.CellType) -> Callable[[Any], types.FunctionType]:
    """What gives this code the globals, the closure and the defaults of a function whose code is `like`."""
    places = [like.co_freevars.index(name) if name in like.co_freevars else -1 for name in code.co_freevars]
    pick = operator.itemgetter(*places) if len(places) > 1 else lambda cells: tuple([cells[at] for at in places])

    def bound(function: types.FunctionType) -> types.FunctionType:
        closure = pick((*(function.__closure__ or ()), sites))
        made = types.FunctionType(code, function.__globals__, function.__name__, function.__defaults__, closure)
        made.__kwdefaults__, made.__qualname__ = function.__kwdefaults__, function.__qualname__
        return made

    return bound


def with_machine(function: types.FunctionType, machine: Any, snapshots: dict[str, list[str]]) -> types.FunctionType:
    """The function, but that the machine applies its rules."""
    (definition, source), code = definition_of(function, snapshots), function.__code__
    body: list[ast.stmt] = definition.body if isinstance(definition.body, list) else [ast.Return(definition.body)]
    whole = ast.fix_missing_locations(ast.copy_location(ast.FunctionDef("", definition.args, body, []), definition))
    made = _compiled(whole, _with_rules(source, body), code)
    return binder(made, code, types.CellType({MACHINE: machine}))(function)


def calling_itself(function: types.FunctionType, decorated: Any, snapshots: dict[str, list[str]]) -> Any:
    """The function, but that where it calls what decorates it, it calls itself, as cheaply as Python can."""
    code, name = function.__code__, function.__code__.co_name
    if name not in (*code.co_names, *code.co_freevars):
        return function
    definition, _ = definition_of(function, snapshots)
    if isinstance(definition, ast.Lambda) or isinstance(twin_for(function, snapshots), UnsupportedError):
        return function

    def direct(node: Any) -> Any:
        if isinstance(node, ast.Global | ast.Nonlocal):
            return ast.copy_location(ast.Pass(), node)
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Lambda):
            return node
        made = _rebuilt(node, direct)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name:
            made.func = _filled(f"{{sites}}[1] if {name} is {{sites}}[0] else {name}", node, {})[0].value
        return made

    if any(map(_is_locals, walk(definition))):
        return function
    sites = [decorated]
    direct_code = _compiled(definition, [*map(direct, definition.body)], code)
    sites.append(binder(direct_code, code, types.CellType(sites))(function))
    return sites[1]
