"""The rockfall catalogue: schema, GeoPackage, linking, review, statistics. Tables in, files out."""
