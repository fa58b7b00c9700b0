import pytest
from generated.soak import for_each_case
from generated.trial import compare


@pytest.mark.parametrize("seed", range(5))
def test_generated_programs_give_numpys_answer(seed, tmp_path):
    for_each_case(40, seed, lambda case: compare(case, tmp_path))
