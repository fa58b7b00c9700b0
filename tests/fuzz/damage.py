"""Ways to damage bytes and JSON documents. `draw` is a `random.Random`."""

import copy
from collections import defaultdict

EDGES = [0, 1, -1, 2, 3, 7, 8, 64, 255, 2**16, 2**31 - 1, 2**31, 2**32, 2**62, 2**63 - 1, -(2**63), 2**64, 10**40]
JUNK = [None, True, 0.5, "", "nan", "os.system", "a\nb\"'\\\0", "\ud800", [], [[]], {}, *EDGES]


def damaged_bytes(draw, data, within=None):
    data = bytearray(data)
    for _ in range(draw.choice([1, 1, 2, 5])):
        at = draw.randrange(min(within or len(data), len(data)) + 1)
        match draw.randrange(8):
            case 0:
                del data[at:]
            case 1:
                data[at:at] = draw.randbytes(draw.randint(1, 8))
            case 2 | 3 | 4:
                size = draw.choice([4, 8])
                data[at : at + size] = (draw.choice(EDGES) % 256**size).to_bytes(size, "little")
            case _:
                data[at : at + 1] = bytes([draw.choice([draw.randrange(40), draw.randrange(256)])])
    return bytes(data)


def _places(value, name=""):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        if key != "location":
            yield (own := key if isinstance(key, str) else f"{name}[]"), value, key
            yield from _places(value[key], own)


def damaged_document(draw, document, others=()):
    """Most changes put in what a field of the same name holds elsewhere, so that many documents stay well formed."""
    document, seen = copy.deepcopy(document), defaultdict(list)
    for name, holder, key in _places([document, *others]):
        seen[name].append(holder[key])
    for _ in range(draw.choice([1, 1, 1, 2, 3])):
        by_name = defaultdict(list)
        for name, holder, key in _places(document):
            by_name[name].append((holder, key))
        if not by_name:
            break
        holder, key = draw.choice(by_name[name := draw.choice(list(by_name))])
        value, way = holder[key], draw.random()
        if type(value) is int and way < 0.6:
            holder[key] = draw.choice([value + 1, value - 1, -value, 2 * value, draw.choice(EDGES)])
        elif isinstance(value, str) and way < 0.15:
            holder[key] = [[draw.choice([1, 1, -1, *EDGES]), value], [draw.choice(EDGES[:5])]]
        elif isinstance(holder, list) and way > 0.8:
            holder.pop(key)
            for _ in range(draw.randrange(3)):
                holder.insert(draw.randint(0, len(holder)), copy.deepcopy(value))
        else:
            holder[key] = copy.deepcopy(draw.choice(seen[name] if draw.random() < 0.9 and seen[name] else JUNK))
    return document
