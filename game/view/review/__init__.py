"""The review's chart, and its words for a grade."""
