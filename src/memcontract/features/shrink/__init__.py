"""`shrink`: the fewest messages of a case that still fail in the same way."""
