"""The rules of each game, with its history and its diagram."""
