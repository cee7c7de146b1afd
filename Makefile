# Every target sets up its own virtual environment from a bare Python, 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: demo run test test-wheel lint format bench reference gallery screenshots

demo: $(VENV)/.demo
	$(BIN)/rushlight demo $(ARGS)

run: $(VENV)/.base
	$(BIN)/rushlight run

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto $(ARGS)

test-wheel: | $(BIN)/python
	$(BIN)/python -m scripts.open_wheel

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .

bench: $(VENV)/.base
	$(BIN)/python -m scripts.bench $(ARGS)

reference: $(VENV)/.base
	$(BIN)/python -m scripts.commands
	$(BIN)/python -m scripts.automatic
	$(BIN)/rushlight schema > docs/adventure.schema.json

gallery: $(VENV)/.base
	$(BIN)/python -m scripts.gallery

screenshots: $(VENV)/.dev
	$(BIN)/python -m scripts.screenshots $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rushlight needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

$(VENV)/.demo $(VENV)/.dev: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[$*]'
	@touch $@
