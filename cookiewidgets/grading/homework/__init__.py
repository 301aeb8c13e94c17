"""Homework: making the students' copy of a notebook, and marking what comes back."""
