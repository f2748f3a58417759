"""The third format."""

STEPS = ()
