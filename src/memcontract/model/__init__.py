"""Frozen data that every other part shares. Import from the module that defines a name."""
