import pytest
from generated.kernels import compare_kernel
from generated.nests import compare_nest
from generated.soak import for_each_case
from generated.trial import compare


@pytest.mark.parametrize("seed", range(5))
def test_generated_programs_give_numpys_answer(seed, tmp_path):
    for_each_case(25, seed, lambda case: compare(case, tmp_path))


@pytest.mark.parametrize("seed", range(3))
def test_generated_nests_give_numpys_answer(seed, tmp_path):
    fired = set()
    for_each_case(20, seed, lambda nest: fired.update(compare_nest(nest, tmp_path)), "nests")
    assert fired


@pytest.mark.parametrize("seed", range(2))
def test_generated_kernels_agree_with_plain_python(seed, tmp_path, targets):
    checked = []
    for_each_case(12, seed, lambda k: checked.append(compare_kernel(k, tmp_path, True, ",".join(targets))), "kernels")
    assert checked
