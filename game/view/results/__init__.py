"""What a game came to, in words and medals."""
