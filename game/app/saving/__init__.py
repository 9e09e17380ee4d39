"""Saving after every change, keeping in step with other tabs, and reporting storage that fails."""
