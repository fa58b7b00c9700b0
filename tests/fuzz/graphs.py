"""A damaged graph is refused, or runs inside its buffers. It may loop for ever, but must then answer a signal."""

import json
import signal

import numpy as np
from fuzz.damage import damaged_bytes, damaged_document
from generated.guard_pages import guarded
from oracle import floats, integers, outcome

import thalweg as tw


def smoothed(a, steps):
    b = a.copy()
    for _ in range(steps):
        b[1:-1, 1:] = a[:-2, 1:] + a[2:, :-1]
        a, b = b, a
    return a.sum(0)


def layer(x, weights):
    y = np.maximum(x @ weights.T, 0).astype(np.float16)
    return y - y.max(1, keepdims=True), y.reshape(-1)[::2]


def scattered(out, places, values):
    np.add.at(out, places, values)
    return out[places[::-1]] * np.arange(len(places)), values[values > 0], np.bincount(places)


def searched(x, wanted):
    low, high = 0, len(x)
    while low < high:
        if x[middle := (low + high) // 2] < wanted:
            low = middle + 1
        else:
            high = middle
    return x[:low].cumsum(), low


def joined(z, x):
    table = np.array([1.0, -2.0, 3.0])
    return {"z": np.concatenate([z.imag, np.roll(x, 2)]), "rest": [np.sort(x), table[x.argmax() % 3], z * 1j]}


CALLS = {
    smoothed: (floats(19, 23), 3),
    layer: (floats(9, 40, dtype=np.float32), floats(22, 40, dtype=np.float32)),
    scattered: (floats(12), integers(30, low=0, high=12), floats(30)),
    searched: (np.sort(floats(41)), 0.3),
    joined: (floats(7) * 1j, floats(18)),
}


class OutOfTime(BaseException):
    pass


def _interrupt(*_):
    raise OutOfTime


def _run(compiled, arguments):
    signal.signal(signal.SIGALRM, _interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, 3)
        try:
            return "raised" if isinstance(outcome(compiled, guarded(arguments)), Exception) else "ran"
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    except OutOfTime:
        return "interrupted"
    except (MemoryError, tw.UnsupportedError, tw.InvalidGraphError):
        return "raised"


def prepare(folder):
    graphs = [(tw.jit(function).graph(*arguments), arguments) for function, arguments in CALLS.items()]
    graphs += [(graph.expand(), arguments) for graph, arguments in graphs]
    documents = [json.loads(graph.to_json()) for graph, _ in graphs]

    def attempt(draw):
        graph, arguments = graphs[at := draw.randrange(len(graphs))]
        data = json.dumps(damaged_document(draw, documents[at], [draw.choice(documents)])).encode()
        (file := folder / "graph.json").write_bytes(damaged_bytes(draw, data) if draw.random() < 0.02 else data)
        try:
            if (loaded := tw.Graph.load(file)) == graph:
                return "unchanged"
            compiled = tw.compile(loaded)
        except (tw.InvalidGraphError, tw.UnsupportedError):
            return "refused"
        return _run(compiled, arguments)

    return attempt
