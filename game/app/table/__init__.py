"""Playing: gestures, moves, undo, the clock and the end of a game."""
