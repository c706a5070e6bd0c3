"""Reads and validates the files that people write."""
