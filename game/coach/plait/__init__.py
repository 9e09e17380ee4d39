"""Advice and grades for the two-pack games."""
