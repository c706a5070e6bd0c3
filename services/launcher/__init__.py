"""Installs services and runs them on loopback. Standard library only, so it needs no setup itself."""
