"""What a game is: the protocol, cards, the shuffle and records. No I/O."""
