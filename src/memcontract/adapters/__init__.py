"""A file a service. `base` has the interface, and `registry` the names."""
