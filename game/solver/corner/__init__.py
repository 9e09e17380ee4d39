"""Searches for the one-pack games."""
