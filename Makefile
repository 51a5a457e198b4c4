PYTHON ?= python3
BIN := .venv/bin
GPU ?= sm_$(shell nvidia-smi --query-gpu=compute_cap --format=csv,noheader | head -n 1 | tr -d .)

.PHONY: demo test test-libomp test-gpu check system-packages

demo: .venv/installed
	@$(BIN)/python examples/demo.py

# The tests start our commands hundreds of times, also where Python may not cache its bytecode.
test: system-packages check
	$(BIN)/python -m compileall -q lowering
	$(BIN)/pytest -q -n auto
	$(BIN)/lit -sv --no-progress-bar dialect_tests

# The host's tests on another build of libomp: make test-libomp LIBOMP=/path/to/libomp.so
test-libomp: system-packages .venv/installed-dev
	mkdir -p build/libomp
	ln -sf $(realpath $(LIBOMP)) build/libomp/libomp.so.5
	LD_LIBRARY_PATH=$(abspath build/libomp) OMP_LOWERING_LIBOMP=$(abspath build/libomp/libomp.so.5) \
		$(BIN)/pytest -q -n auto tests/test_programs_*.py tests/test_dynamic_schedules.py tests/frontend/test_openmp.py

# For a machine with an NVIDIA GPU: every device program, and then the kernels beside CUDA's.
test-gpu: system-packages .venv/installed-dev
	$(BIN)/python -m compileall -q lowering
	nvidia-smi --list-gpus
	rm -rf build/gpu
	$(BIN)/python tests/run_on_gpu.py build/gpu --executables $(GPU) -j $$(nproc)
	$(BIN)/python benchmarks/device_kernels.py --gpu

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

system-packages:
	@.ci/install-packages

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	@# Tests take one file from this wheel, upstream's device runtime; its own dependencies are not needed.
	$(BIN)/pip install --quiet --no-deps pyomp==0.6.0
	@touch $@ .venv/installed
