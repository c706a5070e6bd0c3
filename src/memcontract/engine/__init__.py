"""Draws and judges samples, live or recorded, and keeps run records and baselines. Every feature stands on it."""
