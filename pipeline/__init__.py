"""Rockfall mapping for the Moon and Mars: one module per command, one subpackage per stage."""

__version__ = "0.1.0"
