"""The menu, the rules and the list of keys."""
