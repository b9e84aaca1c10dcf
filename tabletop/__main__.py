"""`python -m tabletop`."""

import sys

from tabletop.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # the lab's workers start this same program in a PyInstaller build
    sys.exit(main())
