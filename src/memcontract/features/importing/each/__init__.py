"""`import --each`: a case for every conversation or user in a log."""
