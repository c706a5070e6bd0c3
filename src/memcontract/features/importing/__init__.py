"""`import`: from a production log to a case that is safe to commit."""
