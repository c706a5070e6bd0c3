"""What every layer uses: errors, files, YAML, secrets and wording."""
