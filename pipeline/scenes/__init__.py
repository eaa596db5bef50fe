"""Real planetary rasters: their pixels, their place on the body, and what was found in them."""
