"""What the Snakefile plans with, and the one function behind each of its rules."""
