"""Run records, shown to people and to other programs: one module for each format."""
