"""A game in progress, and what is kept of it: records, saves, results."""
