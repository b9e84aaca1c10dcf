"""What a GM prepares before play: cards, scenes, look-up tables and scenarios."""
