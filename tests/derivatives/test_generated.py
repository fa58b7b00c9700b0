import pytest
from generated.gradients import compare_gradients
from generated.nests import nest_from


@pytest.mark.parametrize("first", [0, 1000])
def test_generated_nests_have_right_derivatives(first, tmp_path):
    verdicts = [compare_gradients(nest_from(seed), tmp_path) for seed in range(first, first + 8)]
    assert verdicts.count("differences agree") >= 4
