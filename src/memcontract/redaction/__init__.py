"""Finding secrets and personal data in text, and putting stand-ins in their place."""
