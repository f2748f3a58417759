"""How a season fails."""


class Violation(AssertionError):
    pass


def require(holds, promise, details):
    if not holds:
        raise Violation(f"{promise}: {details}")
