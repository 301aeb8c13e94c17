"""Five minutes to open each lesson with. Each is an ordinary script for a room."""
