"""One game with bots: playing it, keeping its record, and estimating its odds."""
