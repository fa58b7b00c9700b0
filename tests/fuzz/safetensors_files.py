import json

from fuzz.damage import damaged_bytes, damaged_document
from fuzz.weights import MATRIX, verdict

from thalweg import quant
from thalweg.quant.files import KEY


def prepare(folder):
    tensors = {name: quant.quantize(MATRIX, name) for name in ("int8", "int4", "bfloat16")}
    tensors |= {"offset": quant.quantize(MATRIX, "int4", 32, False, "float16"), "plain": MATRIX[0]}
    quant.save(file := folder / "weights.safetensors", tensors)
    whole = file.read_bytes()
    end = 8 + int.from_bytes(whole[:8], "little")
    header = json.loads(whole[8:end])
    notes = json.loads(header["__metadata__"][KEY])

    def attempt(draw):
        if (way := draw.random()) < 0.2:
            data = damaged_bytes(draw, whole, draw.choice([8, end, None]))
        else:
            noted = header | {"__metadata__": {KEY: json.dumps(damaged_document(draw, notes))}}
            text = json.dumps(damaged_document(draw, header) if way < 0.4 else noted).encode()
            data = len(text).to_bytes(8, "little") + text + whole[end:]
        file.write_bytes(data)
        return verdict(quant.load, file)

    return attempt
