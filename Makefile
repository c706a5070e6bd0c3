PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint heavy releases bench

run: .venv/core.installed  ## The project's suite: live on the sandbox, then from real Hindsight's cassettes
	$(BIN)/memcontract run --target sandbox --live
	$(BIN)/memcontract run --target hindsight

test: .venv/dev.installed  ## Every test that needs no outside service
	$(BIN)/pytest -n auto -q

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/memcontract lint --strict

heavy: .venv/dev.installed  ## The adapters and recipes whose libraries are too large for CI
	services/heavy-tests

releases: .venv/dev.installed  ## Reported bugs of Mem0 and LangGraph: red on their real releases, green without them
	services/manage start postgres embeddings
	$(BIN)/python -m benchmarks.libraries bugs --python $(PYTHON)

bench: .venv/dev.installed  ## Speed, beside a hand-written pytest and vcrpy suite
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.worker

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/core.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q src  # or each process that a test starts may have to compile it all
	touch $@ .venv/core.installed
