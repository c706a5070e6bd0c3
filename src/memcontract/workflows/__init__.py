"""The jobs behind the commands: the only layer that joins the parts below it."""
