"""What the Snakefile plans with, and what its rules call."""
