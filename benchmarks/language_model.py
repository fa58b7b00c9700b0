"""The perplexity and the speed of the GPT-2 example, beside PyTorch's: `python -m benchmarks.language_model`.

The text is the start of Python's own help topics. Speed is that of greedy generation with a cache, at the median token.
"""

import functools
import importlib
import os
import runpy
import time
from collections.abc import Callable
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

import numpy as np

from benchmarks.isolation import run_isolated

WINDOW, WINDOWS, PROMPT, GENERATED = 1024, 4, 16, 128
EXAMPLE = Path(__file__).parent.parent / "examples" / "language_model.py"
Model = Callable[[list[int], int], Any]


def thalweg(example: dict[str, Any], tensors: Any, scheme: str) -> Model:
    return example["Gpt2"](tensors, scheme).logits  # type: ignore[no-any-return]


def pytorch(example: dict[str, Any], tensors: Any, scheme: str) -> Model:
    """Hugging Face's model, run eagerly. For int8, its products are those of `quantize_dynamic`."""
    import torch
    import transformers

    torch.set_num_threads(len(os.sched_getaffinity(0)))
    model = transformers.GPT2LMHeadModel.from_pretrained(example["REPOSITORY"]).eval().requires_grad_(False)
    if scheme == "int8":
        for name, part in list(model.named_modules()):
            if isinstance(part, transformers.Conv1D):
                model.set_submodule(name, linear := torch.nn.Linear(*part.weight.shape))
                linear.weight.data, linear.bias.data = part.weight.T.contiguous(), part.bias
        model = torch.ao.quantization.quantize_dynamic(
            model, {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
        )
    elif scheme == "bfloat16":
        model = model.bfloat16()
    cache = None

    @torch.inference_mode()
    def logits(tokens: list[int], start: int) -> Any:
        nonlocal cache
        made = model(torch.tensor([tokens]), past_key_values=cache if start else None, use_cache=True)
        cache = made.past_key_values
        return made.logits[0].float().numpy()

    return logits


def measure(contender: Callable[..., Model], scheme: str) -> tuple[float, float, float]:
    example = runpy.run_path(str(EXAMPLE))
    tensors, tokeniser = example["download"]()
    logits, losses, reading = contender(example, tensors, scheme), [], []
    text = tokeniser.encode(" ".join(" ".join(topics.values()).split())[: 8 * WINDOW * WINDOWS]).ids
    for window in np.reshape(text[: WINDOW * WINDOWS], (WINDOWS, WINDOW)):
        before, scores = time.perf_counter(), logits(window.tolist(), 0)[:-1]
        reading.append(time.perf_counter() - before)
        scores = scores - scores.max(axis=1, keepdims=True)
        losses.append(np.log(np.exp(scores).sum(axis=1)) - scores[np.arange(WINDOW - 1), window[1:]])
    tokens, start, times = text[:PROMPT], 0, []
    for _ in range(GENERATED):
        tokens, start = [int(logits(tokens, start)[-1].argmax())], start + len(tokens)
        times.append(time.perf_counter())
    return float(np.exp(np.mean(losses))), 1 / float(np.median(np.diff(times))), WINDOW / min(reading)


def main() -> None:
    print("| Contender | Weights | Perplexity | Tokens a second, generating | Reading |\n|---|---|---|---|---|")
    for contender, schemes in ((thalweg, ("float32", "int8", "int4")), (pytorch, ("float32", "bfloat16", "int8"))):
        for scheme in schemes:
            perplexity, writing, reading = run_isolated(functools.partial(measure, contender, scheme), None)
            print(f"| {contender.__name__} | {scheme} | {perplexity:.2f} | {writing:.0f} | {reading:.0f} |", flush=True)


if __name__ == "__main__":
    # The other processes find `measure` by the name of its module.
    importlib.import_module("benchmarks.language_model").main()
