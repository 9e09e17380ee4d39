"""Finding puzzles in imperfect games. docs/learning.md says what is kept, and why."""
