"""Many games with bots that may be broken: `check_bot` and `tournament`."""
