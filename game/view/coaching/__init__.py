"""The coach's ideas, facts and hints, in words."""
