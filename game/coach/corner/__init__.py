"""Advice and grades for the one-pack games."""
