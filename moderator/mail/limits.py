"""What one mail may cost. docs/safety.md states these."""

MAX_BYTES = 40_000_000
MAX_DEPTH = 20
MAX_PARTS = 200
MAX_TEXT = 8_000_000
MAX_RAW_BYTES = 20_000_000  # These two are counted before decoding, and leave out base64.
MAX_RAW_LINES = 200_000
MAX_LINES = 60_000
MAX_HTML_LINES = 40_000
MAX_TAGS = 150_000
MAX_HTML_GAPS = 250_000
MAX_STRIKING_RULES = 20
MAX_HEAD = 500_000
MAX_SIGNED = 250_000

# What is longer than these is cut short.
MAX_HEADER = 4_000
MAX_LINE_LENGTH = 20_000


class OverLimit(Exception):
    def __init__(self, what: str, limit: int) -> None:
        super().__init__(f"over the limit of {limit:,} {what}")
        self.what = what
        self.limit = limit
