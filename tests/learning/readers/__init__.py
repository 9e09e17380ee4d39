"""Players that a model wrote from the words of the lessons, without seeing the game's code."""
