"""From rockfalls in pixels to the tracks that they left."""
