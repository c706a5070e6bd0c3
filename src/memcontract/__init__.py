"""Contract tests for AI memory services."""

__version__ = "0.1.0"
