import gguf
import numpy as np
from fuzz.damage import damaged_bytes
from fuzz.weights import MATRIX, verdict

from thalweg import quant


def prepare(folder):
    writer, kinds = gguf.GGUFWriter(file := folder / "weights.gguf", "test"), gguf.GGMLQuantizationType
    writer.add_array("words", ["a", "b"])
    writer.add_array("scores", [1.0, 2.0])
    for kind in kinds.Q4_0, kinds.Q8_0, kinds.F16, kinds.F32:
        writer.add_tensor(kind.name, gguf.quantize(MATRIX, kind), raw_dtype=kind)
    writer.add_tensor("experts", gguf.quantize(MATRIX[:4].reshape(2, 2, -1), kinds.Q8_0), raw_dtype=kinds.Q8_0)
    writer.add_tensor("Q4_K", np.full((2, 144), 17, np.uint8), raw_dtype=kinds.Q4_K)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    whole, header_bytes = file.read_bytes(), int(gguf.GGUFReader(file).data_offset)

    def attempt(draw):
        file.write_bytes(damaged_bytes(draw, whole, draw.choice([header_bytes, header_bytes, None])))
        return verdict(quant.load_gguf, file)

    return attempt
