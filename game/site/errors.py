"""Failures to derive, fetch or write the site."""


class SiteError(Exception):
    """The message gives the cause in a sentence."""
