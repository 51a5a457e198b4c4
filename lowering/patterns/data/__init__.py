"""Private copies and reductions, which serve every construct with data clauses."""
