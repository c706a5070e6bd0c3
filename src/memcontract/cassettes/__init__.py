"""Stores what a service did, and plays it back."""
