"""Scoring a model against labels."""
