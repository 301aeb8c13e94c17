"""Stepping through a game that has been played."""
