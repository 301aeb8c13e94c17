"""From a class's hand-ins to a gradebook: grading bots, and marking homework."""
