"""The course, and the words and drawings of lessons and puzzles."""
