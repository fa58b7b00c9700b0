import runpy
from pathlib import Path

import numpy as np
import pytest
from processes import python

FOLDER = Path(__file__).parent.parent / "examples"
# It downloads its weights.
LANGUAGE_MODEL = FOLDER / "language_model.py"
EXAMPLES = sorted({*FOLDER.glob("*.py")} - {LANGUAGE_MODEL})


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_example_runs_and_prints(example, tmp_path):
    assert python(example, cwd=tmp_path).strip()


def test_the_language_model_remembers_and_survives_quantising():
    example, random = runpy.run_path(str(LANGUAGE_MODEL)), np.random.default_rng(0)
    layers = {"ln_1": (), "attn.c_attn": (128, 384), "attn.c_proj": (128, 128), "ln_2": ()}
    layers |= {"mlp.c_fc": (128, 512), "mlp.c_proj": (512, 128)}
    tensors = {"wte.weight": random.normal(size=(50, 128)), "wpe.weight": random.normal(size=(12, 128))}
    for name, shape in [*((f"h.0.{name}", shape) for name, shape in layers.items()), ("ln_f", ())]:
        tensors[f"{name}.weight"] = random.normal(0, 0.05, shape) if shape else np.ones(128)
        tensors[f"{name}.bias"] = random.normal(0, 0.05, shape[1:] or 128)
    tensors = {name: np.float32(value) for name, value in tensors.items()}
    want, model = example["Gpt2"](tensors, "float32").logits([3, 1, 4, 1, 5]), example["Gpt2"](tensors, "int8")
    got = np.concatenate([model.logits([3, 1, 4, 1]), model.logits([5], start=4)])
    assert np.linalg.norm(got - want) < 0.02 * np.linalg.norm(want)
