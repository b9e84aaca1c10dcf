"""Simulated nights, played through the real rules."""
