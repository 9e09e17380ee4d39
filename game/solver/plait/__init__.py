"""Searches for the two-pack games."""
