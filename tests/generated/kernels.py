"""Random SPMD kernels with nested divergence, and their comparison with the same body in plain Python.

No kernel has a race: an index stores only to its own rows, and shared memory is read between two barriers.
"""

import random
import runpy
from typing import NamedTuple

import numpy as np
from generated.guard_pages import guarded
from hypothesis import strategies
from kernel_oracle import for_any_size
from oracle import assert_same, outcome, programs

import thalweg as tw

INTEGERS = {"a": "int8", "b": "int32", "c": "int64", "u": "uint16"}
FLOATS = {"x": "float32", "y": "float64", "h": "float16"}
FLAGS = ("p", "q")
HEAD = "i, table, data, rows, bins, local, limit"


class KernelCase(NamedTuple):
    text: str
    seed: int
    size: int
    group: int | None

    def __str__(self):
        return f"# kernel_case({self.seed}): a grid of {self.size}, in groups of {self.group}\n{self.text}"


class _Writer:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.group = self.rng.choice([None, None, None, 5, 8])
        self.helpers, self.counters, self.loops = [], [], 0
        self.budget = 0
        self.is_risky = self.rng.random() < 0.2

    def pick(self, *options):
        return self.rng.choice(options)()

    def integer(self, depth=1):
        rng, inner = self.rng, lambda: self.integer(depth - 1)
        if depth <= 0:
            return rng.choice([*INTEGERS, "b", "c", *(f"np.int32({name})" for name in ("i", "n", *self.counters))])
        return self.pick(
            lambda: self.integer(0),
            lambda: f"({inner()} {rng.choice('+-*^&|')} {inner()})",
            lambda: f"({inner()} {rng.choice(['//', '%', '>>', '<<', '+', '*'])} {rng.randint(1, 7)})",
            lambda: f"({inner()} {rng.choice(['//', '%'])} {inner()})",
            lambda: f"table[{self.place(inner(), 23)}]",
            lambda: f"local[{self.place(inner(), 4)}]",
            lambda: f"rows[i, {self.place(inner(), 3)}]",
            lambda: f"(np.int64({inner()}) if {self.test(depth - 1)} else np.int64({inner()}))",
            lambda: f"np.{rng.choice(['minimum', 'maximum'])}({inner()}, {inner()})",
        )

    def place(self, value, size):
        """Now and then an index is out of bounds, which is harmless only where its lane is off."""
        size += self.is_risky and self.rng.random() < 0.15
        return self.rng.choice([f"{value} % {size}", f"{value} % {size}", f"-1 - int({value} % {size})"])

    def real(self, depth=2):
        if depth <= 0:
            return self.rng.choice(list(FLOATS))
        inner = lambda: self.real(depth - 1)  # noqa: E731
        return self.pick(
            lambda: self.real(0),
            lambda: f"({inner()} {self.rng.choice('+-*/')} {inner()})",
            lambda: f"({inner()} * {self.rng.choice([0.5, -1.25, 3])})",
            lambda: f"np.sqrt(abs({inner()}))",
            lambda: f"({inner()} + {self.integer(depth - 1)})",
            lambda: f"data[{self.place(self.integer(depth - 1), 17)}]",
        )

    def test(self, depth=1):
        rng = self.rng
        simple = (
            lambda: rng.choice(FLAGS),
            lambda: f"{self.integer(depth)} % {rng.randint(2, 4)} {rng.choice(['==', '!='])} 0",
            lambda: f"{self.integer(depth - 1)} {rng.choice(['<', '>='])} {self.integer(depth - 1)}",
            lambda: f"{self.real(depth - 1)} {rng.choice('<>')} {self.real(0)}",
            lambda: f"{rng.choice(['n', 'i', *self.counters])} {rng.choice('<>')} {rng.choice(['limit', 1, 9])}",
        )
        compound = (
            lambda: f"({self.test(depth - 1)} {rng.choice(['and', 'or'])} {self.test(depth - 1)})",
            lambda: f"(not {self.test(depth - 1)})",
            lambda: f"(0 <= (g := int({self.integer(1)})) < 23 and table[g] > 0)",
        )
        return self.pick(*simple, *compound * (depth > 0))

    def assignment(self):
        rng = self.rng
        whole, real = rng.choice(list(INTEGERS)), rng.choice(list(FLOATS))
        return self.pick(
            lambda: f"{whole} = {self.integer(2)}.astype(np.{INTEGERS[whole]})",
            lambda: f"{whole} = ({whole} + {self.integer()}).astype(np.{INTEGERS[whole]})",
            lambda: f"{real} = np.{FLOATS[real]}({self.real()})",
            lambda: f"{rng.choice(FLAGS)} = {rng.choice([self.test(), 'True', 'False'])}",
            lambda: f"n += {rng.choice(['1', 'i', 'limit'])}",
            lambda: f"rows[i, {self.place(self.integer(1), 3)}] {rng.choice(['=', '+='])} {self.integer()}",
            lambda: f"local[{self.place(self.integer(1), 4)}] = {self.integer()}",
            lambda: f"tw.atomic_add(bins, {rng.choice([self.place(self.integer(1), 6), 0])}, {self.integer(1)})",
            lambda: f"c = c + {rng.choice(self.helpers)}({HEAD}, {self.integer(1)})" if self.helpers else "b = -b",
        )

    def block(self, depth, leave, is_together=False):
        lines = [line for _ in range(self.rng.randint(1, 2)) for line in self.statement(depth, leave, is_together)]
        return ["    " + line for line in lines]

    def statement(self, depth, leave, is_together):
        """`leave` are the jumps that are allowed. With `is_together` the whole group is here."""
        rng, roll = self.rng, self.rng.random()
        self.budget -= 1
        depth *= self.budget > 0
        if is_together and roll < 0.6 and self.budget > -2:
            return self.meeting(depth)
        roll = rng.random()
        if depth <= 0 or roll < 0.15:
            return [self.assignment()]
        if roll < 0.4 and leave:
            return [f"if {self.test()}:", *self.block(0, leave) * rng.randint(0, 1), f"    {rng.choice(leave)}"]
        if roll < 0.72:
            lines = [f"if {self.test()}:", *self.block(depth - 1, leave)]
            for head in [f"elif {self.test()}:"] * (rng.random() < 0.3) + ["else:"] * (rng.random() < 0.5):
                lines += head, *self.block(depth - 1, leave)
            return lines
        self.loops += 1
        name, bound = f"k{self.loops}", rng.choice([f"{self.integer(1)} % 5", "limit", "i % 4", 3])
        if roll < 0.86:
            lines = [f"for {name} in range({rng.choice(['', 'i % 3, ', '-1, '])}{bound}):"]
        else:
            lines = [f"{name} = 0", f"while {name} < {bound} and {self.test(1)}:", f"    {name} += 1"]
        self.counters.append(name)
        lines += self.block(depth - 1, [*leave, "break", "continue"])
        self.counters.pop()
        return lines + ["else:", *self.block(depth - 1, leave)] * (rng.random() < 0.15)

    def meeting(self, depth):
        rng = self.rng
        self.loops += 1
        name, inside = f"k{self.loops}", lambda: [*self.block(depth - 1, [], True), "    tw.barrier()"]
        other = f"(tw.local_index() + {rng.randint(1, 3)}) % tw.group_size()"
        simple = (
            lambda: [
                f"tile[tw.local_index()] = {self.integer()}",
                "tw.barrier()",
                f"c = tile[{other}]",
                "tw.barrier()",
            ],
            lambda: [f"c = c + tw.group_{rng.choice(['sum', 'min', 'max'])}(np.int64({self.integer(1)}))"],
        )
        nested = (
            lambda: [f"if tw.group_{rng.choice(['any', 'all'])}({self.test()}):", *inside()],
            lambda: [f"if (i - tw.local_index()) % 3 == {rng.randint(0, 2)}:", *inside(), "else:", *inside()],
            lambda: [
                f"for {name} in range(limit):",
                *inside(),
                f"    if {self.test()}:",
                "        continue",
                "    n += 1",
            ],
            lambda: [f"for {name} in range(3):", *inside(), f"    if tw.group_any({self.test()}):", "        break"],
        )
        return self.pick(*simple, *nested * (depth > 0))

    def variables(self, start):
        lines = [
            f"{name} = (table[i % 23] * {at + 1} + {start}).astype(np.{t})"
            for at, (name, t) in enumerate(INTEGERS.items())
        ]
        lines += (f"{name} = np.{dtype}(data[i % 17] + {at})" for at, (name, dtype) in enumerate(FLOATS.items()))
        return ["    " + line for line in (*lines, "p, q, n = a > 0, i % 3 == 0, 0")]

    def case(self, seed):
        lines = ["import numpy as np", "import thalweg as tw"]
        for number in range(self.rng.random() < 0.4):
            self.budget = 3
            lines += f"def helper{number}({HEAD}, start):", *self.variables("start")
            lines += *self.block(2, ["return b", "return np.int32(n)"]), "    return b + a"
            self.helpers.append(f"helper{number}")
        lines += "def body(whole, real, table, data, rows, bins, limit):", "    i, local = tw.index(), np.ones(4, int)"
        lines += self.variables(0)
        self.budget = 7
        if self.group:
            lines += f"    tile = tw.shared({self.group}, int)", *self.block(2, [], True)
        while self.budget > 0:
            lines += self.block(3, ["return"])
        lines += "    whole[i] = a, b, c, u, p, q, n, local.sum()", "    real[i] = x, y, h"
        return KernelCase("\n".join([*lines, ""]), seed, self.rng.choice([1, 7, 16, 37, 70]), self.group)


def kernel_case(seed):
    return _Writer(seed).case(seed)


def kernels():
    return strategies.randoms(use_true_random=True).map(lambda rng: kernel_case(rng.getrandbits(40)))


def arguments_for(case):
    rng, size = np.random.default_rng(case.seed), case.size
    outputs = np.zeros((size, 8), int), np.zeros((size, 3))
    return (
        *outputs,
        rng.integers(-99, 99, 23, np.int32),
        rng.normal(size=17),
        np.ones((size, 3), int),
        np.zeros(6, int),
        2,
    )


def compare_kernel(case, folder, each_pass=False, target="cpu"):
    """Odd seeds leave the sizes symbolic. Gives whether the kernel raised."""
    (file := folder / f"kernel_{case.seed}.py").write_text(case.text)
    kernel = tw.kernel(runpy.run_path(str(file))["body"], group=case.group)
    want = outcome(tw.kernel(kernel, target="python")[case.size], arguments_for(case))
    if each_pass:
        programs(kernel._compiled.python_function, (case.size, *arguments_for(case)))
    for name in [*["interpreter"] * each_pass, *target.split(",")]:
        compiled = for_any_size(kernel, name) if case.seed % 2 else tw.kernel(kernel, target=name)
        assert_same(outcome(compiled[case.size], guarded(arguments_for(case))), want, path=name)
    return isinstance(want, Exception)
