"""Plays a case against a service and records what happens. Nothing here judges."""
