"""An LMS's download, or a folder made by hand, as one row for each student."""

from .files import MANIFEST, MB, Download, File, is_litter, on_disk
from .layouts import LAYOUTS, Found, find_students
from .name_clues import CODE
from .students import Identity, Student, Upload

__all__ = [
    "CODE",
    "LAYOUTS",
    "MANIFEST",
    "MB",
    "Download",
    "File",
    "Found",
    "Identity",
    "Student",
    "Upload",
    "find_students",
    "is_litter",
    "on_disk",
]
