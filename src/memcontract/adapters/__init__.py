"""One module for each service. `base` has the interface, and `registry` the names."""
