"""Builds and serves the static site."""


class SiteError(Exception):
    """The site cannot be built or served; the message says why and what to do."""
