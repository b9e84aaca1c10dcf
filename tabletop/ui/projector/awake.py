"""Keeps the display awake during play."""

import logging
import threading


class Awake:
    """On a thread of its own: the system may be slow to answer, or may refuse, and play goes on."""

    def __init__(self) -> None:
        self._over = threading.Event()
        self.thread = threading.Thread(target=self._hold, name="awake", daemon=True)
        self.thread.start()

    def release(self) -> None:
        self._over.set()

    def _hold(self) -> None:
        try:
            from wakepy import keep  # slow to import, so not before the first paint

            with keep.presenting(on_fail="pass"):
                self._over.wait()
        except Exception:
            logging.getLogger("tabletop").warning("The display could not be kept awake", exc_info=True)
