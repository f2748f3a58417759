"""Errors that the GM reads. Anything else that is raised is our bug."""


class InputError(Exception):
    """Bad usage or a bad file: exit status 2."""


class Failure(Exception):
    """The input was fine but the work could not be done: exit status 1."""
