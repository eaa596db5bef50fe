"""Reading planetary rasters: their pixels, and where those lie on the body."""
