"""Exact chances, as fractions."""
