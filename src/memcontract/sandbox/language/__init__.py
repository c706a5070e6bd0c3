"""The rules by which the sandbox reads English. All of it is pure."""
