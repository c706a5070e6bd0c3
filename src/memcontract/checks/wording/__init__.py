"""Reads the words around a match: whether it is denied, over, or about someone else. English is read best."""
