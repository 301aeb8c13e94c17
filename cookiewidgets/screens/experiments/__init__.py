"""Drawing at random again and again, and counting what comes up."""
