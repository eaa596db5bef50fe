PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo install test lint weights tracer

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
	npx --yes @biomejs/biome@2.6.12 ci --error-on-warnings

# The recipe of the shipped model. See docs/model-card.md for BACKGROUNDS.
weights: $(INSTALLED)
	mkdir -p results/weights
	git show 8aba0bb:models/weights/model.safetensors > results/weights/start.safetensors
	$(BIN)/rockfall pretrain -o results/weights/new --backgrounds "$(BACKGROUNDS)" \
		--start results/weights/start.safetensors --architecture kanc3-n \
		--tiles 9600 --batch 32 --scanner-steps 0 --detector-steps 13000 --gate-steps 28000
	$(BIN)/rockfall convert results/weights/new

# The recipe of the shipped tracer. See docs/tracks.md.
tracer: $(INSTALLED)
	$(BIN)/python -m pipeline.training.tracer_recipe results/tracer --backgrounds "$(BACKGROUNDS)"

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --editable '.[dev]'
	touch $@
