import pytest
from generated import regions
from generated.containers import comparison
from generated.containers.writer import program
from generated.kernels import compare_kernel
from generated.nests import compare_nest
from generated.soak import for_each_case
from generated.stories import story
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


@pytest.mark.parametrize("first", range(0, 100, 25))
def test_generated_programs_over_objects_leave_what_cpython_leaves(first, tmp_path):
    compiled = [regions.compare(story(seed), seed, tmp_path) for seed in range(first, first + 25)]
    assert sum("all" in settings for settings in compiled) > 12


@pytest.mark.parametrize("first", range(0, 12, 3))
def test_generated_programs_over_containers_agree_with_cpython_and_leak_nothing(first, tmp_path):
    assert [comparison.compare(program(seed), seed, tmp_path) for seed in range(first, first + 3)] != [[]] * 3
