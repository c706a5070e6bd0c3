"""`explore`: generates cases, checks them against a reference model, and shrinks those that fail."""
