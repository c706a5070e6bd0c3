"""Finding the least of a case that still fails in the same way. Nothing here calls a service."""
