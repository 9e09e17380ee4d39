"""Advice from what the player has seen, and nothing else."""
