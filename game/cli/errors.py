"""Failures that the command explains in a sentence."""


class CommandError(Exception):
    """Printed without a traceback; the exit status is 1."""
