"""The parts that `baseline`, `gate` and `verify` share."""
