"""One game with bots: playing it, and keeping its record."""
