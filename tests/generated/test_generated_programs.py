import pytest
from generated.nests import compare_nest
from generated.soak import for_each_case
from generated.trial import compare


@pytest.mark.parametrize("seed", range(5))
def test_generated_programs_give_numpys_answer(seed, tmp_path):
    for_each_case(40, seed, lambda case: compare(case, tmp_path))


@pytest.mark.parametrize("seed", range(3))
def test_generated_nests_give_numpys_answer(seed, tmp_path):
    fired = set()
    for_each_case(20, seed, lambda nest: fired.update(compare_nest(nest, tmp_path)), "nests")
    assert fired
