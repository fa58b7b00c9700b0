"""Code that is written for any array library, through `array_api_compat`, compiles for NumPy's arrays."""

import array_api_compat as compat
import array_api_strict
import pytest
from oracle import check, floats

import thalweg as tw


def ridge(a, b):
    xp = compat.array_namespace(a, b, 1.0, None)
    if compat.is_torch_array(a) or not compat.is_numpy_array(a):
        return None
    return xp.linalg.solve(a.mT @ a + xp.eye(a.shape[1], dtype=a.dtype, device=compat.device(a)), xp.sum(a * b, axis=0))


def test_it_compiles_whole():
    check(ridge, floats(9, 4), floats(9, 1), exact=False, stored=False, strict=True)


def test_numbers_alone_have_no_namespace():
    check(lambda x: compat.array_namespace(x).sqrt(x), 2.0, stored=False)


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
def test_the_arrays_of_another_library_keep_their_namespace():
    compiled, x = tw.jit(lambda x: compat.array_namespace(x).sqrt(x * x)), floats(3)
    assert compiled(x).tolist() == abs(x).tolist()
    assert type(compiled(array_api_strict.asarray(x))) is type(array_api_strict.asarray(x))
