"""From a mail's bytes to the lines that its sender typed. Nothing here knows a player or a match."""
