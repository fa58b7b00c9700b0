"""Any description of a packed format is refused, or unpacks any bytes of its size to parts that pack again."""

import numpy as np
from fuzz.damage import JUNK
from fuzz.weights import use
from generated.guard_pages import guarded

from thalweg import quant

SIZES = [0, 0, 1, 2, 3, 4, 8, 16, 32]
FLOATS = ["float32", "float16", "bfloat16"]
KINDS = ["none", "bias_per_row", "quantised_per_row", "quantised_per_group", "quantised_twice"]
OPTIONS = {
    "zero_point_type": ["int8", "uint8", "int32", *FLOATS],
    "bias_type": ["int16", *FLOATS],
    "scale_type": FLOATS,
    "minimum_type": FLOATS,
    "pairing": SIZES,
    "group": SIZES,
    "scales_first": [True],
    "arrangement": ["Q4_K", "Q6_K"],
}


def prepare(folder):
    def attempt(draw):
        def one(choices):
            return draw.choice(JUNK if draw.random() < 0.02 else choices)

        fields = {name: (one(SIZES), one(SIZES)) for name in ("block", "sub_block") if draw.random() < 0.7}
        fields |= {name: one(choices) for name, choices in OPTIONS.items() if draw.random() < 0.1}
        fields |= {"element": one(["int8", "int4", "uint4", *FLOATS]), "kind": one(KINDS)}
        shape = one([0, 1, 5, 16, 37]), one([0, 1, 7, 32, 96])
        (folder / "format.txt").write_text(ascii((fields, shape)))
        try:
            format = quant.Format(**fields)
            data = np.frombuffer(draw.randbytes(min(format.nbytes(shape), 10**5)), np.uint8)
            # With this bit clear in each byte, every float is finite.
            parts = format.unpack(data := guarded(data & 0xBF), shape)
        except (ValueError, TypeError):
            return "refused"
        for again, part in zip(format.unpack(format.pack(parts), shape), parts, strict=True):
            assert again is part is None or np.array_equal(again, part)
        try:
            weights = quant.Weights(data, format, shape)
        except ValueError:
            return "unpacked"
        use([weights])
        return "multiplied"

    return attempt
