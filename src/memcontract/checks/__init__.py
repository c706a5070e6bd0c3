"""Pure functions from a case and its history to findings. Nothing here does I/O."""
