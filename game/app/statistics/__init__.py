"""The statistics, and the way from a result back to its game."""
