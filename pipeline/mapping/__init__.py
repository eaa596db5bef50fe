"""From a scene to its catalogue rows, in this process or on a Dask cluster."""
