"""Models from Hugging Face, with their real weights, as modules from one tensor to one tensor."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch


class Case(NamedTuple):
    """An input of two axes is tokens. `part` picks the module to run."""

    repository: str
    shape: tuple[int, ...]
    loader: str = "AutoModel"
    part: Callable[[Any], Any] = lambda model: model


CASES = {
    "minilm-1x16": Case("sentence-transformers/all-MiniLM-L6-v2", (1, 16)),
    "minilm-8x128": Case("sentence-transformers/all-MiniLM-L6-v2", (8, 128)),
    "bert-base": Case("google-bert/bert-base-uncased", (1, 128)),
    "resnet-18": Case("microsoft/resnet-18", (1, 3, 224, 224), "AutoModelForImageClassification"),
    "resnet-50": Case("microsoft/resnet-50", (1, 3, 224, 224), "AutoModelForImageClassification"),
    "dinov2-small": Case("facebook/dinov2-small", (1, 3, 224, 224)),
    "gpt2": Case("openai-community/gpt2", (1, 64), "AutoModelForCausalLM"),
    "whisper-tiny": Case("openai/whisper-tiny", (1, 80, 3000), part=lambda model: model.encoder),
}


class FirstOutput(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, x: torch.Tensor) -> Any:
        return self.model(x)[0]


def load(case: Case) -> tuple[torch.nn.Module, torch.Tensor]:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model = getattr(transformers, case.loader).from_pretrained(case.repository, dtype=torch.float32)
    model.config.use_cache = False
    torch.manual_seed(0)
    x = torch.randint(1000, 20000, case.shape) if len(case.shape) == 2 else torch.randn(case.shape)
    return FirstOutput(case.part(model)).eval(), x
