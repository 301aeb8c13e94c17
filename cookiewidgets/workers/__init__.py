"""Worker processes: the pool, its limits, and loading a bot into it."""
