"""Generate text with GPT-2, written in plain NumPy, on int8 or int4 weights.

pip install tokenizers huggingface_hub
python examples/language_model.py "The fastest line down a river" --weights int4
"""

import argparse
import time
from typing import Any, NamedTuple

import numpy as np

import thalweg as tw
from thalweg import quant

REPOSITORY, HEAD_SIZE = "openai-community/gpt2", 64
SCHEMES = {"float32": None, "int8": {"element": "int8", "group": 32}, "int4": {"element": "int4", "group": 32}}


class Layer(NamedTuple):
    """A linear map or a normalisation."""

    weight: Any
    bias: Any


class Block(NamedTuple):
    ln_1: Layer
    attention_in: Layer
    attention_out: Layer
    ln_2: Layer
    widen: Layer
    narrow: Layer


def linear(x, layer):
    if isinstance(layer.weight, np.ndarray):
        return x @ layer.weight.T + layer.bias
    return quant.matmul(x, layer.weight, layer.bias)


def normalise(x, layer):
    return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5) * layer.weight + layer.bias


def gelu(x):
    return 0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x**3)))


def attend(q, keys, values, start):
    """Each token looks at itself and those before it."""
    is_seen = np.arange(keys.shape[1]) <= start + np.arange(q.shape[1])[:, None]
    scores = np.where(is_seen, q @ keys.transpose(0, 2, 1) * HEAD_SIZE**-0.5, -np.inf)
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    return shares / shares.sum(-1, keepdims=True) @ values


@tw.jit
def transform(x, block, keys, values, start):
    stop = start + len(x)
    q, k, v = (
        linear(normalise(x, block.ln_1), block.attention_in).reshape(len(x), 3, -1, HEAD_SIZE).transpose(1, 2, 0, 3)
    )
    keys[:, start:stop], values[:, start:stop] = k, v
    heard = attend(q, keys[:, :stop], values[:, :stop], start).transpose(1, 0, 2).reshape(x.shape)
    x = x + linear(heard, block.attention_out)
    return x + linear(gelu(linear(normalise(x, block.ln_2), block.widen)), block.narrow)


@tw.jit
def predict(x, head):
    return linear(normalise(x, Layer(1, 0)), head)


class Gpt2:
    def __init__(self, tensors, scheme):
        def packed(matrix, scheme):
            return quant.quantize(matrix, **SCHEMES[scheme]) if SCHEMES[scheme] else np.array(matrix, order="C")

        def layer(name):
            weight = tensors[f"{name}.weight"]
            return Layer(packed(weight.T, scheme) if weight.ndim == 2 else weight, tensors[f"{name}.bias"])

        parts = "ln_1", "attn.c_attn", "attn.c_proj", "ln_2", "mlp.c_fc", "mlp.c_proj"
        depth = sum(name.endswith("ln_1.weight") for name in tensors)
        self.blocks = [Block(*(layer(f"h.{at}.{part}") for part in parts)) for at in range(depth)]
        self.words, self.positions = tensors["wte.weight"], tensors["wpe.weight"]
        # A few of the last features are huge, and would leave the others few bits. So the last product takes in the
        # normalisation's own weights, drops what all words have in common, and never has less than int8.
        norm, words = layer("ln_f"), self.words - self.words.mean(0)
        self.head = Layer(packed(words * norm.weight, "int8" if scheme == "int4" else scheme), words @ norm.bias)
        length, width = self.positions.shape
        self.memory = np.zeros((depth, 2, width // HEAD_SIZE, length, HEAD_SIZE), np.float32)

    def logits(self, tokens, start=0, last=None):
        """For the word after each of these tokens, or after the last few. `start` tokens have gone before."""
        x = self.words[tokens] + self.positions[start : start + len(tokens)]
        for block, (keys, values) in zip(self.blocks, self.memory, strict=True):
            x = transform(x, block, keys, values, start)
        return predict(x[-last:] if last else x, self.head)

    def generate(self, tokens, count, choose=np.argmax):
        start = 0
        for _ in range(min(count, len(self.positions) - len(tokens))):
            tokens, start = [int(choose(self.logits(tokens, start, last=1)[0]))], start + len(tokens)
            yield tokens[0]


def download():
    """The model's tensors and its tokeniser."""
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    files = [hf_hub_download(REPOSITORY, name) for name in ("model.safetensors", "tokenizer.json")]
    return quant.load(files[0]), Tokenizer.from_file(files[1])


def sample(logits, random=np.random.default_rng()):  # noqa: B008
    """One of the 40 likeliest words."""
    best = np.argpartition(logits, -40)[-40:]
    return best[np.argmax(logits[best] / 0.8 + random.gumbel(size=40))]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("prompt", nargs="?", default="The fastest line down a river")
    parser.add_argument("--weights", choices=SCHEMES, default="int8")
    parser.add_argument("--tokens", type=int, default=100)
    options = parser.parse_args()
    tensors, tokeniser = download()
    model, prompt = Gpt2(tensors, options.weights), tokeniser.encode(options.prompt or "\n").ids
    made, times = [], []
    for token in model.generate(prompt, options.tokens, sample):
        made.append(token)
        times.append(time.perf_counter())
    print(tokeniser.decode(prompt + made))
    if len(times) > 1:
        print(f"\n{1 / np.median(np.diff(times)):.0f} tokens a second")
