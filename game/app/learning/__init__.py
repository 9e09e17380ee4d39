"""Learn: the course, the puzzles, and the player's own mistakes. Each of these is an *exercise*."""
