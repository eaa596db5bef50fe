"""Training both stages on plain arrays. No GIS library, so it runs on a bare GPU host."""
