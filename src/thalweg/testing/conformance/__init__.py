"""Check every row of the operator table, for each dtype, target and form. `thalweg conformance` is its command."""

from thalweg.testing.conformance.cases import FORMS, GRAPH_FORMS, Case, Form, SelectionError, Signature
from thalweg.testing.conformance.forms import WrongFormError, graph_of, prove_form
from thalweg.testing.conformance.outcomes import Failure, Outcome, Results
from thalweg.testing.conformance.sweeping import Sweep
from thalweg.testing.conformance.targets import TARGETS, Kernel, Target

__all__ = [
    "FORMS",
    "GRAPH_FORMS",
    "TARGETS",
    "Case",
    "Failure",
    "Form",
    "Kernel",
    "Outcome",
    "Results",
    "SelectionError",
    "Signature",
    "Sweep",
    "Target",
    "WrongFormError",
    "graph_of",
    "prove_form",
]
