"""`python -m tabletop`."""

import sys

from tabletop.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        from tabletop.ui.pictures import pdf_worker

        if sys.argv[1:2] == [pdf_worker.FLAG]:
            pdf_worker.run(*sys.argv[2:])
        multiprocessing.freeze_support()  # the lab's workers start this same program in a PyInstaller build
    sys.exit(main())
