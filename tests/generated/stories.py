"""Seeded programs over objects, containers, arrays and control flow, mixed with statements that only Python runs.

Every function of a program has the same variables, each of one sort, so that any statement fits anywhere. In a
template, a word in capitals stands for a choice from the table of that name.
"""

import random
import re

_FORMALS = "a, b, s, k, box, other, items, table"
_MODULE = """\
import numpy as np
from generated.scenery import Box, Watch, chatty, checked, opaque, peek, remembered
Log, Grid, Shared, Count = [], np.arange(4.0), {"p": 1.0, "array": np.ones(4), "row": [2.0, 3.0, 4.0]}, 0.0
def make():
    total = 0.0
FUNCTIONS
    return program, lambda: total
"""

_WORDS = {
    "BOX": "box; box; box; other; box.child",
    "DICT": "table; table; table; Shared",
    "LIST": "items; items; DICT['row']",
    "ARRAY": "a; a; a; b; b; BOX.array; DICT['array']; Grid",
    "VIEW": "ARRAY; ARRAY; ARRAY[::-1]; ARRAY[:]",
    "VECTOR": "VIEW; VIEW; ARRAY * 2; ARRAY + NUMBER; ARRAY - VIEW; np.zeros(4); ARRAY.copy()",
    "INT": "k; k; i; i; BOX.n; 1; 2",
    "INDEX": "i; i; i; i; k; 0; -1; i + 1; i + k; BOX.n; int(ARRAY[i])",
    "SLOT": "0; 1; -1; 2; i",
    "PLACE": "s; s; s; t; t; BOX.x; BOX.x; BOX.level; LIST[SLOT]; DICT['p']; ARRAY[INDEX]; ARRAY[INDEX]; ARRAY[i]",
    "ATOM": "PLACE; PLACE; PLACE; PLACE; ARRAY[i]; ARRAY[INDEX]; 1.0; 3.0; total; Count",
    "NUMBER": "ATOM; ATOM; ATOM; ATOM + ATOM; ATOM - ATOM; ATOM * 2; ATOM + INT; CALL; ATOM * 2 + CALL - ATOM",
    "CALL": """checked(ATOM, 3); checked(ATOM, 1); BOX.bump(ATOM); BOX.bump(1.0); opaque(ATOM); opaque(ATOM + 1);
        chatty(Log, ATOM, 2); chatty(Log, BOX.bump(1.0), 2); ARRAY.max(); (ARRAY > ATOM).sum(); len(LIST);
        7 // (INT - 2); remembered(INT); (t := ATOM + 1); max([x + ATOM for x in LIST]); DICT.get('q', 0.0);
        (ATOM if TEST else ATOM); max(x - ATOM for x in ARRAY)""",
    "TEST": "ARRAY[i] > 1; ARRAY[i] < 0; ATOM > ATOM; ATOM > 2; i == 2; INT > 1; ATOM > 0 and ARRAY[INDEX] < 2",
    "ERROR": "IndexError; ValueError; Exception; Exception; (IndexError, ValueError); LookupError",
    "ARGUMENTS": "VIEW, b, ATOM, k, BOX, other, LIST, DICT",
    "COMPILES": """PLACE = NUMBER; PLACE = NUMBER; PLACE += NUMBER; PLACE += NUMBER; PLACE += NUMBER; PLACE -= ATOM;
        ARRAY[INDEX] = NUMBER; ARRAY[i] += ATOM; PLACE, PLACE = ATOM, NUMBER; s = t = NUMBER; BOX.n += 1; k += 1;
        k = (k + INT) % 4; u = NUMBER; u = NUMBER; ARRAY[:] = VECTOR; ARRAY[1:] += ARRAY[:-1]; ARRAY[:k] = ARRAY[:2];
        a += NUMBER; total += NUMBER; BOX.bump(NUMBER); DICT['q'] = NUMBER; BOX.extra = NUMBER; assert TEST""",
    "REBINDS": """a = VECTOR; b = VECTOR; a, b = b, a; BOX.array = VECTOR; DICT['array'] = VECTOR;
        b = BOX.array = VECTOR; box.array, b = b, box.array; box, other = other, box; other = BOX; BOX.child = BOX;
        box = box.child; other = Box(NUMBER, INT, VECTOR); BOX.child = Box(s, k, b); items = LIST;
        items = [s, NUMBER, t]; DICT['row'] = LIST; DICT['row'] = items = [t, s, NUMBER]; LIST.append(NUMBER);
        table = DICT; table = {'p': NUMBER, 'array': VECTOR, 'row': LIST}; DICT.pop('q', None); LIST.reverse();
        LIST[0], LIST[1] = LIST[1], LIST[0]; Log.append(LIST); Log.append(BOX); u = VECTOR; u = BOX; u = (s, ARRAY);
        Count = NUMBER; Count += 1""",
    "FAILS": "ARRAY[i + k] += 1; t = ARRAY[int(ARRAY[i]) + 2]; checked(ARRAY[i], 1); s += 6 // (i - 2); assert TEST",
    "PYTHON": """Log.append(peek(ATOM)); Log.append(peek(BOX)); Log.append(peek((s, t, k, i))); Log.append(peek(DICT));
        Log.append(peek((a, items))); s = opaque(NUMBER); setattr(BOX, 'x', opaque(s)); k = len({INT, 1, 7});
        Log.append(u); del u; Log.append(peek(locals().get('t')))""",
    "LOOP": """for i in range(4); for i in range(4); for i in range(len(a)); for i in range(k); for i in range(1, 4);
        for i in range(3, -1, -1); for i in range(k + 2); for i, t in enumerate(ARRAY); for t in LIST[:3];
        for i in (0, 2)""",
    "MANAGER": """Watch(Log, BOX, True); Watch(Log, BOX, False); Watch(Log, BOX, True) as other;
        np.errstate(all='ignore')""",
    "RESULT": "s; s; t; t; k; i; a; b; box; other; items; table; NUMBER; VECTOR",
}
_CHOICES = {word: [choice.strip() for choice in text.split(";")] for word, text in _WORDS.items()}
_WORD = re.compile(rf"\b({'|'.join(_CHOICES)})\b")


def _indented(lines):
    return ["    " + line for line in lines]


class _Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.calls, self.whiles, self.left, self.yields = [], 0, 0, False
        # With few kinds of statement in each, some programs compile whole and others have long regions.
        self.weights = {
            "COMPILES": 6,
            "REBINDS": self.random.choice((0, 2, 5)),
            "PYTHON": self.random.choice((0, 1, 1)),
        }
        # Few choices make the statements of one program meet at the same places.
        share = self.random.choice((0.2, 0.4, 1))
        self.choices = {
            word: self.random.sample(all_, max(int(share * len(all_)), min(len(all_), 3)))
            for word, all_ in _CHOICES.items()
        }

    def fill(self, template):
        return _WORD.sub(lambda found: self.fill(self.random.choice(self.choices[found[0]])), template)

    def one_of(self, *templates):
        return self.fill(self.random.choice(templates))

    def block(self, depth, in_loop):
        count = self.random.choice((1, 2, 2, 3)) if self.left > 0 else 1
        return _indented(line for _ in range(count) for line in self.statement(depth + 1, in_loop))

    def statement(self, depth, in_loop):
        self.left -= 1
        roll = self.random.random()
        if self.left > 0 and depth < 3 and roll < (0.55, 0.45, 0.3)[depth]:
            kinds = [self.loop, self.branch, self.guarded, self.managed, self.matched]
            return self.random.choices(kinds, (2, 6, 1, 0.5, 0.2) if in_loop else (6, 1, 4, 1.5, 0.2))[0](
                depth, in_loop
            )
        if self.calls and roll > 0.75:
            return self.one_of(*self.calls).split("\n")
        if roll > 0.88:
            return [self.fill("FAILS")]
        if self.yields and roll > 0.6:
            return [self.one_of("yield NUMBER", "t = (yield NUMBER) or t")]
        return [self.fill(self.random.choices(list(self.weights), self.weights.values())[0])]

    def loop(self, depth, in_loop):
        if self.random.random() < 0.25:
            self.whiles += 1
            w = f"w{self.whiles}"
            head = [f"{w} = 0", self.one_of(f"while {w} < 4:", f"while {w} < 4 and (TEST or {w} < 2):")]
            head += _indented([f"i = {w}", f"{w} += 1"])
        else:
            head = [self.fill("LOOP:")]
        otherwise = ["else:", *self.block(depth, in_loop)] if self.random.random() < 0.1 else []
        body = self.block(depth, True)
        if self.random.random() < 0.4:
            fails = _indented([self.fill("FAILS")])
            body = self.random.choice((body + fails, fails + body))
        return [*head, *body, *otherwise]

    def branch(self, depth, in_loop):
        ends = ["return RESULT", "raise ValueError('no')", "raise KeyError(s)"] + ["break", "continue"] * 2 * in_loop
        ends = [end.removesuffix(" RESULT") for end in ends] if self.yields else ends
        arm = self.block(depth, in_loop) if self.random.random() < 0.5 else []
        arm += _indented([self.fill("PYTHON")] if not arm or self.random.random() < 0.3 else [])
        arm += _indented([self.one_of(*ends)] if self.random.random() < 0.35 else [])
        otherwise = ["else:", *self.block(depth, in_loop)] if self.random.random() < 0.25 else []
        return [self.fill("if TEST:"), *arm, *otherwise]

    def guarded(self, depth, in_loop):
        lines = ["try:", *self.block(depth - 1, in_loop)]
        for part in self.random.choice(("e", "e", "e", "f", "ef", "el", "elf")):
            head = {"e": "except ERROR:", "l": "else:", "f": "finally:"}[part]
            seen = _indented([self.fill("PYTHON")])
            lines += [self.fill(head), *(seen if self.random.random() < 0.6 else self.block(3, False))]
        return lines

    def managed(self, depth, in_loop):
        return [self.fill("with MANAGER:"), *self.block(depth - 1, in_loop)]

    def matched(self, depth, in_loop):
        arms = ["case 2:", *self.block(depth, in_loop), "case k:", *self.block(3, in_loop)]
        return [self.fill("match INT:"), *_indented(arms)]

    def function(self, head, size, ending, first=()):
        self.left, body = size, list(first)
        while self.left > 0:
            body += self.statement(0, False)
        return [head, *_indented(["global Count", "nonlocal total", "t, i = 1.0, 0", *body, self.fill(ending)])]

    def closure(self):
        """One that shares the program's own variables."""
        if self.random.random() < 0.5:
            self.calls += ["PLACE += inner(ATOM)"]
            return [self.fill("inner = lambda x: x + s + ATOM")]
        self.calls += ["PLACE += inner(ATOM)", "inner(ATOM)"]
        return ["def inner(x):", *_indented(["nonlocal s", self.one_of("s += x", "BOX.x += s"), "return t + s"])]

    def program(self):
        lines, first, size = [], [], self.random.choice((3, 4, 5, 6))
        kind = self.random.choice(("helper", "recursion", "generator", "closure", "", "", ""))
        if kind == "helper":
            lines = self.function(f"def helper({_FORMALS}):", 3, "return NUMBER")
            self.calls = ["helper(ARGUMENTS)", "PLACE += helper(ARGUMENTS) is None", "u = helper(ARGUMENTS)"]
        elif kind == "recursion":
            self.calls = ["if depth > 0:\n    u = helper(ARGUMENTS, depth - 1)"]
            lines = self.function(
                f"def helper({_FORMALS}, depth):", 2, "return RESULT", self.fill(*self.calls).split("\n")
            )
            self.calls = ["u = helper(ARGUMENTS, k % 3)"]
        elif kind == "generator":
            self.yields = True
            lines = self.function(f"def helper({_FORMALS}):", 3, "yield NUMBER")
            self.yields = False
            self.calls = [
                "for t in helper(ARGUMENTS):\n    COMPILES",
                "for t in helper(ARGUMENTS):\n    COMPILES\n    if TEST:\n        break",
                "u = list(helper(ARGUMENTS))",
                "g = helper(ARGUMENTS)\ns += next(g, 1.0)\nCOMPILES\nt = g.send(ATOM)\ng.close()",
            ]
        elif kind == "closure":
            first = self.closure()
        if kind:
            first, size = first + self.one_of(*self.calls).split("\n") * (kind != "closure"), size - 2
        ending = "return " + ", ".join(["RESULT"] * self.random.choice((1, 2, 4)))
        lines += self.function(f"def program({_FORMALS}):", size, ending, first)
        return _MODULE.replace("FUNCTIONS", "\n".join(_indented(lines)))


def story(seed):
    """The source of a module whose `make` gives the program, and a function that reads the cell it may rebind."""
    return _Writer(seed).program()


def shorter(source):
    """Each way to leave out a statement, or the head of a compound one."""
    lines = source.splitlines(keepends=True)
    indents = [len(line) - len(line.lstrip()) for line in lines]
    for at in reversed(range(len(lines))):
        if indents[at] >= 8 and not re.match(r"\s*(global|nonlocal|t, i =|w\d+ )", lines[at]):
            end = next(end for end in range(at + 1, len(lines)) if indents[end] <= indents[at])
            yield "".join(lines[:at] + lines[end:])
            if end > at + 1:
                yield "".join(lines[:at] + [line[4:] for line in lines[at + 1 : end]] + lines[end:])
