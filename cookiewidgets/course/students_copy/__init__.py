"""Making the students' copy of a notebook: solutions out, blanks in, definitions folded."""
