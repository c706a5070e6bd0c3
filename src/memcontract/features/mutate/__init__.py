"""Injects faults into recorded histories, to learn which of them a suite would miss. All of it is pure."""
