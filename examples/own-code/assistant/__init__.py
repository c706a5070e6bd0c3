"""A small assistant, of which only the memory is shown."""
