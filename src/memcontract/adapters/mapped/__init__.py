"""What `http` and `mcp` share: a service whose calls and replies are described in the config alone."""
