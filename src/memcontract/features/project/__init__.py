"""`init`, `lint`, `schema` and `sweep`: starting a suite, and keeping it in order."""
