"""Whole-process speed and memory, beside what a team writes without memcontract. Run `make bench`."""
