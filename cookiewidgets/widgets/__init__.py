"""One thin anywidget per module. What they show, and what a click does, is in `screens`."""
