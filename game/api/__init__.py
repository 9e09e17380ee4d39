"""The Python library. Only the names that the `game` package exports are public."""
