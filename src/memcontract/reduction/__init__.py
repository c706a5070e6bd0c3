"""Finding the fewest messages that still fail in the same way. Nothing here calls a service."""
