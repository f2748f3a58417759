PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench soak interop windows

demo: .venv/demo
	$(BIN)/moderator demo --league --out demo-output

test: .venv/dev
	env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.week
	$(BIN)/python -m benchmarks.history
	$(BIN)/python -m benchmarks.site
	$(BIN)/python -m benchmarks.reading
	$(BIN)/python -m benchmarks.hostile
	$(BIN)/python -m benchmarks.fuzz
	$(BIN)/python -m benchmarks.house
	$(BIN)/python -m benchmarks.pace
	$(BIN)/python -m benchmarks.forecast
	$(BIN)/python -m benchmarks.desk
	$(BIN)/python -m benchmarks.pundit

soak: .venv/dev
	$(BIN)/python -m tests.simulation
	$(BIN)/python -m tests.zine
	$(BIN)/python -m benchmarks.soak

interop: .venv/dev .interop/root
	$(BIN)/python -m tests.interop .interop

.interop/root:
	tests/interop/unpack.sh .interop

windows: .venv/dev .windows/python.exe
	$(BIN)/pip install --quiet --upgrade --platform win_amd64 --python-version 3.11 --only-binary=:all: \
		--target .windows/Lib/site-packages . colorama
	$(BIN)/python -m tests.windows .windows

.windows/python.exe:
	tests/windows/build.sh .windows

# A stamp for each extra, so that the demo does not wait for the test tools.
.venv/demo .venv/dev: .venv/%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@
