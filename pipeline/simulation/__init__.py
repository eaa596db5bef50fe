"""Rendered terrain with known rockfalls. Torch only, so that it runs on a bare GPU host."""
