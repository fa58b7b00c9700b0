PYTHON ?= python3
BIN := .venv/bin
DEVICE ?= cuda

WHOLE_PROGRAMS := -m pytest -q tests/runtime/test_whole_programs_natively.py
SWEEP := $(BIN)/python -m thalweg conformance --quick

QUICK := tests/analysis tests/driver tests/frontend/test_python_as_written.py tests/frontend/test_memory_semantics.py \
	tests/ir/test_first_format.py tests/transforms/test_rewrites_as_text.py tests/transforms/guards \
	tests/schedule/test_speed_by_structure.py

.PHONY: demo test test-quick test-gpu test-levels test-emulated test-aarch64 test-nehalem test-installs fuzz soak mutants lint bench bench-real bench-numba bench-gpu

demo: .venv/.base
	$(BIN)/python examples/option_pricing.py

test: .venv/.test
	$(BIN)/python -m pytest -q -n auto -rs

# The frontend, the rewrites and the driver, without the slow sweeps.
test-quick: .venv/.test
	$(BIN)/python -m pytest -q -n auto $(QUICK)

# These need a GPU, or OpenCL on the CPU: make test-gpu DEVICE=opencl
test-gpu: .venv/.test .venv/.$(DEVICE)
	THALWEG_REQUIRE=$(DEVICE) $(BIN)/python -m pytest -q -n auto -rs tests/gpu
	$(SWEEP) --target $(DEVICE)

# A quick sweep takes each case in one form, which the seed chooses. So each level gets another seed.
test-levels: .venv/.base
	levels=$$($(BIN)/python -c 'from thalweg.target import native; print(*native().levels or ["native"])') && \
	seed=0 && for level in $$levels; do \
		THALWEG_CPU=$$level $(SWEEP) --target cpu --seed $$seed || exit; seed=$$((seed + 1)); \
	done

# These need Debian's qemu-user.
test-emulated: test-aarch64 test-nehalem

test-aarch64: .venv/.test
	PYTHON=$(BIN)/python tools/aarch64-python $(WHOLE_PROGRAMS)
	QEMU_CPU=max,pauth=off THALWEG_REQUIRE=sdot,smmla PYTHON=$(BIN)/python tools/aarch64-python -m pytest -q \
		tests/quant/test_instruction_sets.py -k 'native and (sdot or smmla) and int'
	PYTHONPATH=tools $(SWEEP) --target emulated:aarch64

# A processor that has no AVX traps on any instruction that should not have been chosen.
test-nehalem: .venv/.test
ifneq ($(OPENBLAS_CORETYPE),)
	@echo "test-nehalem is skipped: OPENBLAS_CORETYPE makes NumPy itself use the instructions of $(OPENBLAS_CORETYPE)"
else ifeq ($(shell uname -m),x86_64)
	qemu-x86_64 -cpu Nehalem $(BIN)/python $(WHOLE_PROGRAMS)
endif

# make test-installs PYTHONS="python3.13 python3.14"
test-installs:
	$(PYTHON) tools/check_installs.py $(PYTHONS)

fuzz: .venv/.test
	for reader in graphs safetensors_files gguf_files formats cache; do \
		PYTHONPATH=tests $(BIN)/python -m fuzz $$reader 2000 $(SEED) || exit; \
	done

soak: .venv/.test
	PYTHONPATH=tests $(BIN)/python -m generated.soak 2000 $(SEED)
	PYTHONPATH=tests $(BIN)/python -m generated.regions 5000 $(SEED)
	PYTHONPATH=tests $(BIN)/python -m generated.containers.comparison 1000 $(SEED)
	PYTHONPATH=tests $(BIN)/python -m generated.endurance 1800

# make mutants ONLY="storage.packing loops"
mutants: .venv/.test
	$(BIN)/python tools/mutate_guards.py $(if $(ONLY),--only $(ONLY))

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dace
	$(BIN)/python -m benchmarks

bench-real: .venv/.bench-real
	$(BIN)/python -m benchmarks.real

bench-numba: .venv/.bench-numba
	$(BIN)/python -m benchmarks.containers
	$(BIN)/python -m benchmarks.real.kernels

bench-gpu: .venv/.bench .venv/.$(DEVICE)
	$(BIN)/python -m benchmarks --device $(DEVICE)

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/.dace: .venv/.bench
	$(BIN)/python -m pip install -q --no-deps dace==1.0.2
	touch $@

.venv/.%: .venv/.base
	$(BIN)/python -m pip install -q -e '.[$*]'
	touch $@
