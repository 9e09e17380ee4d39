"""The card table: where things lie, what a gesture means, and what each pile is called."""
