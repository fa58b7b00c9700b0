import numpy as np
import pytest
import scipy.stats
from kernel_oracle import check_kernel

import thalweg as tw
from thalweg import random

# The known answers that come with Random123, by D. E. Shaw Research: the counter, the key and the result.
ONES, PI = "ffffffff ", "243f6a88 85a308d3 13198a2e 03707344 a4093822 299f31d0 082efa98 ec4e6c89".split()
KNOWN = [
    (random.philox, "0 0 0 0", "0 0", "6627e8d5 e169c58d bc57ac4c 9b00dbd8"),
    (random.philox, ONES * 4, ONES * 2, "408f276d 41c83b0e a20bc7c6 6d5451fd"),
    (random.philox, " ".join(PI[:4]), " ".join(PI[4:6]), "d16cfe09 94fdcceb 5001e420 24126ea1"),
    (random.threefry, "0 0", "0 0", "6b200159 99ba4efe"),
    (random.threefry, ONES * 2, ONES * 2, "1cb996fc bb002be7"),
    (random.threefry, " ".join(PI[:2]), " ".join(PI[2:4]), "c4923a9c 483df7a0"),
    (random.threefry, "0 0 0 0", "0 0 0 0", "9c6ca96a e17eae66 fc10ecd4 5256a7d8"),
    (random.threefry, ONES * 4, ONES * 4, "2a881696 57012287 f6c7446e a16a6732"),
    (random.threefry, " ".join(PI[:4]), " ".join(PI[4:]), "59cd1dbb b8879579 86b5d00c ac8b6d84"),
]


@tw.kernel
def generate(out, generator, counter, key):
    out[tw.index()] = generator(tuple(counter), tuple(key))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("generator, counter, key, answer", KNOWN)
def test_the_published_answers(targets, generator, counter, key, answer):
    counter, key, answer = (tuple(int(word, 16) for word in text.split()) for text in (counter, key, answer))
    assert generator(counter, key) == answer
    for target in targets:
        out = np.zeros((19, len(answer)), np.uint32)
        tw.kernel(generate, target=target)[19](out, generator, np.array(counter, np.uint32), np.array(key, np.uint32))
        assert (out == answer).all()


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_every_target_draws_the_same(targets, dtype):
    @tw.kernel
    def draw(out, seed):
        i = tw.index()
        out[i] = (*random.uniform(seed, i, 0, dtype, 2), random.uniform(seed, i - 2**40, i, dtype))

    out, _ = check_kernel(draw, 21, np.zeros((21, 3), dtype), -(2**35), targets=targets)
    np.testing.assert_array_equal(out[:, 0], random.uniform(-(2**35), np.arange(21), dtype=dtype))


@pytest.mark.parametrize("dtype, count", [(np.float32, 4), (np.float64, 2)])
def test_the_distributions(dtype, count):
    for function, name in (random.uniform, "uniform"), (random.normal, "norm"):
        numbers = np.array(tw.jit(lambda f, n: f(5, np.arange(n), 1, dtype, count))(function, 50_000))
        assert numbers.dtype == dtype and scipy.stats.kstest(numbers.ravel(), name).pvalue > 0.001
        assert abs(np.corrcoef(numbers) - np.eye(count)).max() < 0.02


@pytest.mark.parametrize("index", [np.array([0.2, 0.7]), np.float32(0.5), 0.5, [1, 2], (1, 2), None], ids=repr)
def test_what_is_no_integer_is_refused(index):
    for function in lambda i: random.uniform(0, i), lambda i: random.threefry((i, 0), (0, 0)):
        for version in function, tw.jit(function):
            with pytest.raises(TypeError, match="are integers"):
                version(index)
