"""What people look at: the report, its figures and tables, and pictures of rockfalls."""
