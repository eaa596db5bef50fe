"""From an array source to rockfalls in pixels. No GIS library, so it runs on a bare GPU host."""
