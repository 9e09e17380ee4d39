"""Saving after every change, keeping in step with other tabs, and owning up to trouble."""
