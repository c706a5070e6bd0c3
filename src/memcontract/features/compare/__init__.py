"""`report --diff`: what a service does differently in two recordings."""
