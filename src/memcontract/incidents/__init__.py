"""From a production log to a small case that is safe to commit: log readers, redaction and shrinking."""
