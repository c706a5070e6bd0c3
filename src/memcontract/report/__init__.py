"""Run records, shown to people and to other programs: a file a format."""
