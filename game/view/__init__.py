"""Geometry, gestures and words for the table. Pure: no browser is needed."""
