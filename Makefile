BIN := .venv/bin
PYTHON ?= python3

.PHONY: install demo test lint up down bench chaos

install: .venv/installed

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.txt --editable .
	touch $@

demo: install
	$(BIN)/siftline extract examples/pages

test: install
	$(BIN)/pytest

# mypy cannot follow setuptools' package-dir mapping, so it gets the same shape as links.
.typecheck/siftline:
	mkdir -p $@
	touch $@/__init__.py
	for part in app ontology services shared; do ln -s ../../$$part $@/$$part; done

lint: install .typecheck/siftline
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
