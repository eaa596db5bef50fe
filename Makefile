PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo install test lint weights

demo: $(INSTALLED)
	$(BIN)/snakemake -j4 inventory

install: $(INSTALLED)

test: $(INSTALLED)
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# See docs/model-card.md for BACKGROUNDS and BACKBONE.
weights: $(INSTALLED)
	$(BIN)/rockfall pretrain -o results/weights/first --backgrounds "$(BACKGROUNDS)" \
		--backbone "$(BACKBONE)" --scanner-steps 6096 --detector-steps 2359
	$(BIN)/rockfall pretrain -o results/weights/second --backgrounds "$(BACKGROUNDS)" \
		--start results/weights/first --scanner-steps 15432 --detector-steps 5936
	$(BIN)/rockfall pretrain -o results/weights/final --backgrounds "$(BACKGROUNDS)" \
		--start results/weights/second --scanner-steps 0 --detector-steps 4480 \
		--batch 16 --learning-rate 2e-4 --frozen-statistics
	$(BIN)/rockfall convert results/weights/final

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --editable '.[dev]'
	touch $@
