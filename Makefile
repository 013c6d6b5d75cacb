PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench bench-billion bench-audit bench-reading bench-browser bench-classroom \
	bench-uploads picture

run: .venv/installed
	$(BIN)/streamlit run app.py

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

bench: .venv/installed
	$(BIN)/python -m benchmarks.simulation
	$(BIN)/python -m benchmarks.commands
	$(BIN)/python -m benchmarks.arrays

bench-billion: .venv/installed
	$(BIN)/python -m benchmarks.simulation --billion

bench-audit: .venv/installed
	$(BIN)/python -m benchmarks.false_alarms

bench-reading: .venv/installed
	$(BIN)/python -m benchmarks.reading

bench-browser: .venv/installed-dev
	$(BIN)/python -m benchmarks.browser

bench-classroom: .venv/installed-dev
	$(BIN)/python -m benchmarks.classroom

bench-uploads: .venv/installed-dev
	$(BIN)/python -m benchmarks.uploads

picture: .venv/installed-dev
	$(BIN)/python -m docs.picture

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

.venv/installed-dev: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --editable '.[dev]'
	touch .venv/installed $@
