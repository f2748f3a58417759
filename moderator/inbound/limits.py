"""How much of one mail is read for orders. docs/safety.md states these."""

MAX_ORDERS = 100
MAX_WORDS_READ = 2000  # Words and signs.
WORDS_READ_WITH_CARE = 1500  # After these, only a line that begins like an order is read.
