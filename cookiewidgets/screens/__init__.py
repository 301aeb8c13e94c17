"""What is on screen and what a click does, with no Jupyter in it."""
