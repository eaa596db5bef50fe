"""Figures, each written to an image file."""
