"""Write the tables of docs/operators.md from the operator table. Run it after adding or changing a row."""

import textwrap
from pathlib import Path

from thalweg.api.tensors.plain_operators import accuracy_in_words
from thalweg.ir.operators import Operator
from thalweg.ir.public_operators import PUBLIC_OPERATORS, PublicOperator, kinds_in_words

PAGE = Path(__file__).parent.parent / "docs" / "operators.md"
MARKER = "<!-- tools/list_operators.py writes the rest of this page. -->\n"


def call(operator: PublicOperator, row: Operator) -> str:
    spelled = []
    for name, formal in operator.signature.parameters.items():
        default = row.options.get(name, formal.default)
        if name != "out":
            spelled.append(name if default is formal.empty else f"{name}={getattr(default, '__name__', repr(default))}")
    return f"`{operator.name}({', '.join(spelled)})`"


def own_operators() -> list[str]:
    lines = ["| Operator | Computes in | Accuracy | Meaning |", "|---|---|---|---|"]
    for operator in PUBLIC_OPERATORS.values():
        for row in () if operator.ufunc else operator.rows:
            meaning = " ".join(row.doc.split()).replace("|", r"\|")
            lines.append(
                f"| {call(operator, row)} | {kinds_in_words(row.kinds)} | {accuracy_in_words(row)} | {meaning} |"
            )
    return lines


def ufuncs() -> list[str]:
    groups: dict[tuple[str, str], list[str]] = {}
    others = []
    for name, operator in PUBLIC_OPERATORS.items():
        if operator.ufunc and operator.ufunc.__name__ == name:
            for row in operator.rows:
                groups.setdefault((accuracy_in_words(row), kinds_in_words(row.kinds)), []).append(f"`{name}`")
            others += [] if operator.rows else [f"`{name}`"]
    lines = ["| Ufuncs | Native for | Accuracy |", "|---|---|---|"]
    lines += [f"| {', '.join(names)} | {kinds} | {accuracy} |" for (accuracy, kinds), names in sorted(groups.items())]
    rest = (
        "Other dtypes are [host calls](guide.md#host-calls). Aliases such as `abs` and `atan2` are there too. "
        f"These are made of the rows above, or are host calls: {', '.join(others)}."
    )
    return [*lines, "", textwrap.fill(rest, 120)]


def page() -> str:
    written = PAGE.read_text().partition(MARKER)[0]
    return "\n".join([written + MARKER, "## Beyond NumPy\n", *own_operators(), "\n## NumPy's ufuncs\n", *ufuncs(), ""])


if __name__ == "__main__":
    PAGE.write_text(page())
