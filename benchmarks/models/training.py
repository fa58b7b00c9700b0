"""Time a training step of two small models beside eager mode: `python -m benchmarks.models.training`."""

import functools
import importlib
from typing import Any

import torch
from torch import nn

from benchmarks.isolation import run_isolated
from benchmarks.timing import best_of_calls


def transformer() -> tuple[nn.Module, Any, Any]:
    layers = (nn.TransformerEncoderLayer(256, 4, 1024, 0, "gelu", batch_first=True, norm_first=True) for _ in range(2))
    model = nn.Sequential(nn.Embedding(1000, 256), *layers, nn.LayerNorm(256), nn.Linear(256, 1000), nn.Flatten(0, 1))
    return model, torch.randint(1000, (8, 64)), torch.randint(1000, (8 * 64,))


def convolutional() -> tuple[nn.Module, Any, Any]:
    layers: list[nn.Module] = []
    for before, after in (3, 32), (32, 64), (64, 128):
        layers += nn.Conv2d(before, after, 3, padding=1), nn.BatchNorm2d(after), nn.ReLU(), nn.MaxPool2d(2)
    model = nn.Sequential(*layers, nn.Flatten(), nn.Linear(128 * 16, 10))
    return model, torch.randn(32, 3, 32, 32), torch.randint(10, (32,))


def measure(make: Any, backend: str | None) -> float:
    model, x, labels = make()
    run, optimiser = torch.compile(model, backend=backend) if backend else model, torch.optim.SGD(model.parameters())

    def step() -> None:
        optimiser.zero_grad()
        nn.functional.cross_entropy(run(x), labels).backward()
        optimiser.step()

    step()
    return best_of_calls(step, 3)


def main() -> None:
    for make in transformer, convolutional:
        ours, eager = (run_isolated(functools.partial(measure, make, backend), None) for backend in ("thalweg", None))
        print(f"{make.__name__}: {ours * 1e3:.1f} ms, and eager {eager * 1e3:.1f} ms: {eager / ours:.2f}x")


if __name__ == "__main__":
    # The other processes find `measure` by the name of its module.
    importlib.import_module("benchmarks.models.training").main()
