"""IMAP in, SMTP out, screening, and finding the typed text. Knows no game."""
