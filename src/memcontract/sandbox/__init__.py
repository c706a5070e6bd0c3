"""The built-in memory service."""
