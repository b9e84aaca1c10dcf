"""The chronicle and the handouts: on screen, as PDF, and on a printer."""
