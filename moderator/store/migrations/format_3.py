"""The third format."""

from moderator.store.migrations import format_3_sending

STEPS = (format_3_sending.STEPS,)
