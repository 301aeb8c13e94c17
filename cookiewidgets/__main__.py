"""Run the command as `python -m cookiewidgets`."""

import sys

from cookiewidgets.cli import main

if __name__ == "__main__":
    sys.exit(main())
