"""Drawn faces. `portraits.py` is the way in; `bust.py` lays the parts, which each have a file."""

from tabletop.ui.faces.moods import Mood, mood_of
from tabletop.ui.faces.portraits import BUST_SHAPE, GM, Sitter, medallion_image, paint_bust, paint_medallion

__all__ = ["BUST_SHAPE", "GM", "Mood", "Sitter", "medallion_image", "mood_of", "paint_bust", "paint_medallion"]
