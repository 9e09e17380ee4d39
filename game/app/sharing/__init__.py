"""Links and records, out and in."""
