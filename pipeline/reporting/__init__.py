"""What people look at: chips, the review page and the report."""
