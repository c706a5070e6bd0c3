"""Samples in; "run these next" or a verdict out. Nothing here does I/O."""
